import type { Pairs } from '../../core/model'
import { EXIT, type ExitCode, exitCodeOf, invalid, type Output } from '../exit'
import type { Arguments } from './arguments'
import { writeChecklist } from './checklist'
import { pairerFor } from './engines'
import { loadTournament } from './files'
import { numberedPairs } from './numbers'

const spelled = (pairs: Pairs): Set<string> => new Set(numberedPairs(pairs).map((pair) => pair.join('-')))

const onlyIn = (some: Set<string>, others: Set<string>): string =>
  [...some].filter((pair) => !others.has(pair)).join(' ')

/** The pairs that only one side has, colours included; null when the two agree. */
function difference(expected: Pairs | null, recorded: Pairs): string | null {
  const inFile = spelled(recorded)
  if (!expected) return `  rules: no legal pairing\n  file:  ${[...inFile].join(' ')}`
  const byRules = spelled(expected)
  const [missing, extra] = [onlyIn(byRules, inFile), onlyIn(inFile, byRules)]
  return missing || extra ? `  rules: ${missing}\n  file:  ${extra}` : null
}

async function checkFile(file: string, args: Arguments, output: Output): Promise<ExitCode> {
  const { tournament } = await loadTournament(file, args, output)
  const engine = await pairerFor(tournament, file)
  const only = args.flags.get('-c')
  const rounds = tournament.rounds.filter(({ number }) => !only || number === Number(only))
  if (only && rounds.length === 0) {
    throw invalid(`${file}: there is no round ${only}; the file has ${tournament.rounds.length}.`)
  }
  let agrees = true
  const paired = rounds.map((round) => {
    const again = engine.pair(tournament, round.number)
    const found = difference(again.pairs, engine.recorded(round))
    if (found) output.log(`${file}: round ${round.number} differs\n${found}`)
    agrees &&= !found
    return again
  })
  writeChecklist(file, args, paired)
  if (agrees) output.log(`${file}: ok`)
  return agrees ? EXIT.done : EXIT.noPairing
}

/** `-c`: every file is checked, whatever became of the one before, and the highest exit code stands. */
export async function checkFiles(args: Arguments, output: Output): Promise<ExitCode> {
  if (args.files.length === 0) throw invalid('-c needs a tournament file.')
  if (args.files.length > 1 && args.flags.get('-l')) throw invalid('-l takes no name when several files are checked.')
  const codes: ExitCode[] = []
  for (const file of args.files) codes.push(await exitCodeOf(() => checkFile(file, args, output), output))
  return codes.reduce((worst, code) => (code > worst ? code : worst))
}
