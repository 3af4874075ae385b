import type { AbsenceKind, Board, Bye, ByeKind, PlayerId, Round, Settings } from '../../../model'
import { newRound } from '../../../model/defaults'
import type { Points } from '../../../model/points'
import { hasFixedSchedule } from '../../../systems/traits'
import { byePoints, roundInSeat } from '../../../tournament/player-rounds'
import { boardOf, type Game } from './games'
import { cellOf, type PlayerLine, type PlayerLines } from './player-lines'

/** What a letter without an opponent stands for. Before TRF16, byes were written as results. */
export function byeKindOf(letter: string): AbsenceKind {
  if ('F+1W'.includes(letter)) return 'full'
  return 'H=D'.includes(letter) ? 'half' : 'zero'
}

/** The bye that record 240 gives a player in a round. */
export type Requested = (player: PlayerId, round: number) => AbsenceKind | undefined

function byesOf(lines: PlayerLines, round: number, settings: Settings, requested: Requested): Bye[] {
  const idle = [...lines.values()].filter((line) => cellOf(line, round).opponent === 0)
  const freeWins = idle.filter((line) => 'U+1'.includes(cellOf(line, round).letter)).length
  const kindOf = (line: PlayerLine): ByeKind => {
    const { letter } = cellOf(line, round)
    if (letter === 'U') return 'pairing-allocated'
    const kind = (letter === ' ' && requested(line.player.id, round)) || byeKindOf(letter)
    if (hasFixedSchedule(settings)) return kind === 'zero' && idle.length === 1 ? 'rest' : kind
    // An old file's only free win of the round is the bye of the odd player out.
    return '+1'.includes(letter) && freeWins === 1 ? 'pairing-allocated' : kind
  }
  return idle.map((line) => ({ player: line.player.id, kind: kindOf(line) }))
}

/** TRF has no board numbers. Swiss-Manager's go by the higher score, the sum, then the higher player's number. */
function inBoardOrder(games: readonly Game[], scoreOf: (line: PlayerLine) => Points): Board[] {
  const numberOf = (line: PlayerLine): number => line.player.pairingNumber ?? 0
  const keyed = games.map((game) => {
    const { white, black } = game
    const higher = (scoreOf(white) - scoreOf(black) || numberOf(black) - numberOf(white)) > 0 ? white : black
    return { game, top: scoreOf(higher), sum: scoreOf(white) + scoreOf(black), number: numberOf(higher) }
  })
  keyed.sort((one, other) => other.top - one.top || other.sum - one.sum || one.number - other.number)
  return keyed.map(({ game }, index) => boardOf(game, index + 1))
}

export function individualRounds(
  lines: PlayerLines,
  games: readonly (readonly Game[])[],
  settings: Settings,
  requested: Requested,
): Round[] {
  const { scoring, system } = settings
  const scores = new Map<PlayerId | null, Points>()
  const add = (player: PlayerId | null, points: Points): unknown =>
    scores.set(player, (scores.get(player) ?? 0) + points)
  return games.map((ofRound, index) => {
    const boards = inBoardOrder(ofRound, ({ player }) =>
      hasFixedSchedule(settings) ? 0 : (scores.get(player.id) ?? 0),
    )
    const byes = byesOf(lines, index + 1, settings, requested)
    for (const board of boards) {
      add(board.white, roundInSeat(scoring, board, 'white').points)
      add(board.black, roundInSeat(scoring, board, 'black').points)
    }
    for (const { player, kind } of byes) add(player, byePoints(scoring, kind))
    return newRound({ number: index + 1, system, origin: 'import', boards, byes })
  })
}
