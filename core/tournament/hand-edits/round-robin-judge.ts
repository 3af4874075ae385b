import { type Judge, NO_JUDGE } from './judge'

export const roundRobinJudge: Judge = NO_JUDGE
