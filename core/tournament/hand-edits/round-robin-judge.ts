export { roundRobinJudge } from '../round-robin/judge'
