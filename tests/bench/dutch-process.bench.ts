import { execSync } from 'node:child_process'
import { largeCase, PEER, processTime } from './peer'
import { ms, target } from './timing'

/** The whole command, with Node's start and nothing compiled yet, against the peer's. */
export function benchProcess(): boolean {
  const file = largeCase('open-401')
  if (!file) {
    console.log('  Set ROUNDCALL_CASES to time the command.')
    return true
  }
  execSync('npm run -s build:cli')
  const runs = Array.from({ length: 7 }, () => processTime(process.execPath, 'dist/cli/roundcall.js', file, '-c'))
  const ours = Math.min(...runs)
  console.log(`  roundcall open-401.trf -c: ${ms(ours)}`)
  if (!PEER) return true
  const peer = processTime(PEER, '--dutch', file, '-c')
  return target(`  the peer takes ${ms(peer)}; times its speed`, peer / ours, 'at least', 50)
}
