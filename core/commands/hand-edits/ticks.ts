import type { Warning } from '../../facts/warnings'
import type { Board, Bye, Round, Tournament } from '../../model'
import { pairsOf } from '../../tournament/boards'
import { onlyIn, playersOn } from '../../tournament/seating'
import { isSentForRating } from '../../tournament/sent'
import { playerOf, withRound } from '../../tournament/update'
import { halfPointByes } from '../players/attendance'
import { seatedLeavers } from './arrivals'
import { judgeOf } from './judges'

function erasures(boards: readonly Board[]): Warning[] {
  return boards
    .filter((board) => board.result !== null || board.postponed)
    .map(({ number, result }) => ({ code: 'erases-result', board: number, result }))
}

export function byeNotices(tournament: Tournament, { player: id, kind }: Bye): Warning[] {
  const player = playerOf(tournament, id)
  if (!player) return []
  if (kind === 'full') return [{ code: 'full-point-bye-is-exceptional', name: player.name }]
  const count = kind === 'half' ? halfPointByes(tournament, player) : 0
  return count > 1 ? [{ code: 'another-half-point-bye', name: player.name, count }] : []
}

/** Everything that the arbiter must tick before one edit applies. */
export function ticksFor(tournament: Tournament, before: Round, after: Round): Warning[] {
  const edited = withRound(tournament, after)
  const [gone, added] = [onlyIn(before, after), onlyIn(after, before)]
  const round = before.number
  const movesSomeone = added.byes.length > 0 || added.boards.some((board) => playersOn(board).length > 0)
  const warnings = [
    ...judgeOf(tournament.settings).breaches(edited, after, pairsOf({ ...after, ...added })),
    ...erasures(gone.boards),
    ...added.byes.flatMap((bye) => byeNotices(edited, bye)),
    ...seatedLeavers(tournament, before, after),
  ]
  if (round < tournament.rounds.length) warnings.push({ code: 'edits-earlier-round', round })
  if (movesSomeone && isSentForRating(tournament, round)) warnings.push({ code: 'edits-sent-round', round })
  return warnings
}
