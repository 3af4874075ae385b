import { version } from '../../package.json' with { type: 'json' }
import { EXIT, type ExitCode, exitCodeOf, invalid, type Output } from '../exit'
import { type Arguments, readArguments, USAGE } from './arguments'
import { checkFiles } from './check'
import { pairNextRound } from './pair'

type Mode = (args: Arguments, output: Output) => Promise<ExitCode>

const MODES: Record<'-p' | '-c' | '-g', Mode> = {
  '-p': pairNextRound,
  '-c': checkFiles,
  // The generator and the TRF writer take longer to load than most rounds take to pair.
  '-g': async (args, output) => (await import('./generate')).generateFile(args, output),
}

async function run(words: readonly string[], output: Output): Promise<ExitCode> {
  const args = readArguments(words)
  const { flags } = args
  const asksVersion = flags.has('-r') || flags.has('--version')
  if (asksVersion) output.log(`Roundcall ${version}, FIDE Dutch system of February 2026`)
  if (words.length === 0 || flags.has('-h') || flags.has('--help')) {
    output.log(USAGE)
    return EXIT.done
  }
  const [mode, ...others] = (['-p', '-c', '-g'] as const).filter((flag) => flags.has(flag))
  if (mode && others.length === 0) return MODES[mode](args, output)
  if (!mode && asksVersion && args.files.length === 0) return EXIT.done
  throw invalid(`Give one of -p, -c and -g.\n${USAGE}`)
}

/** The command line of a pairing engine, as programs that drive JaVaFo or bbpPairings expect it. */
export const pairingCommand = (words: readonly string[], output: Output): Promise<ExitCode> =>
  exitCodeOf(() => run(words, output), output)
