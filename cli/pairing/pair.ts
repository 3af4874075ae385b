import type { Tournament } from '../../core/model'
import { hasBlankBoard } from '../../core/tournament/boards'
import { EXIT, type ExitCode, invalid, type Output, Stop } from '../exit'
import type { Arguments } from './arguments'
import { writeChecklist } from './checklist'
import { pairerFor } from './engines'
import { type Loaded, loadTournament, writeText } from './files'
import { numberedPairs } from './numbers'

function whyNotPair({ tournament, statesRoundCount }: Loaded): string | undefined {
  const { rounds, settings } = tournament
  if (!statesRoundCount) return 'the number of rounds is missing. Add a line such as “142 9” or “XXR 9”.'
  if (rounds.length >= settings.roundCount) return `all ${settings.roundCount} rounds are already paired.`
  const open = rounds.find(hasBlankBoard)
  return open && `round ${open.number} has a game without a result. Enter it, or write “?” if it is postponed.`
}

/** C.04.3 5.1. As JaVaFo does, it draws the lot when the file has none. */
function withInitialColour(tournament: Tournament, file: string, output: Output): Tournament {
  if (tournament.settings.initialColour) return tournament
  const drawnColour = Math.random() < 0.5 ? 'white' : 'black'
  output.error(`${file}: no initial colour (record 152 or XXC), so it was drawn by lot: ${drawnColour}.`)
  return { ...tournament, drawnColour }
}

/** `-p`: the number of pairs, then a line for each, as JaVaFo writes them. */
export async function pairNextRound(args: Arguments, output: Output): Promise<ExitCode> {
  const [file] = args.files
  if (!file || args.files.length > 1) throw invalid('-p takes one tournament file.')
  const loaded = await loadTournament(file, args, output)
  const engine = await pairerFor(loaded.tournament, file)
  const obstacle = whyNotPair(loaded)
  if (obstacle) throw invalid(`${file}: ${obstacle}`)

  const round = loaded.tournament.rounds.length + 1
  const paired = engine.pair(withInitialColour(loaded.tournament, file, output), round)
  const lines = paired.pairs ? numberedPairs(paired.pairs).map((pair) => pair.join(' ')) : []
  const text = [lines.length, ...lines].join('\n')
  const target = args.flags.get('-p')
  // Also without a pairing, so that a caller cannot read an earlier round's file by mistake.
  if (target) writeText(target, paired.pairs ? `${text}\n` : '')
  writeChecklist(file, args, [paired])
  if (!paired.pairs) throw new Stop(EXIT.noPairing, `${file}: round ${round} has no legal pairing.`)
  if (!target) output.log(text)
  return EXIT.done
}
