import { version } from '../../package.json' with { type: 'json' }
import { EXIT, type ExitCode, exitCodeOf, invalid, type Output } from '../exit'
import { readArguments, USAGE } from './arguments'
import { checkFiles } from './check'
import { generateFile } from './generate'
import { pairNextRound } from './pair'

const JOBS = [
  ['-p', pairNextRound],
  ['-c', checkFiles],
  ['-g', generateFile],
] as const

function run(words: readonly string[], output: Output): ExitCode {
  const args = readArguments(words)
  const { flags } = args
  const asksVersion = flags.has('-r') || flags.has('--version')
  if (asksVersion) output.log(`Roundcall ${version}, FIDE Dutch system of February 2026`)
  if (words.length === 0 || flags.has('-h') || flags.has('--help')) {
    output.log(USAGE)
    return EXIT.done
  }
  const [job, ...others] = JOBS.filter(([flag]) => flags.has(flag))
  if (job && others.length === 0) return job[1](args, output)
  if (!job && asksVersion && args.files.length === 0) return EXIT.done
  throw invalid(`Give one of -p, -c and -g.\n${USAGE}`)
}

/** The command line of a pairing engine, as programs that drive JaVaFo or bbpPairings expect it. */
export const pairingCommand = (words: readonly string[], output: Output): ExitCode =>
  exitCodeOf(() => run(words, output), output)
