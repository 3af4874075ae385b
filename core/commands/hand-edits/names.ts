import type { NamedExcerpt, NamedPairs } from '../../facts/details'
import type { Pairs, ParticipantId, Player, Team, Tournament } from '../../model'
import { hasFixedSchedule } from '../../systems/traits'
import { nameOf } from '../../tournament/update'
import type { Excerpt } from './edits'

/** The log keeps names, since it outlives renumbering and removal. */

export const namedExcerpt = (tournament: Tournament, { boards, byes }: Excerpt): NamedExcerpt => ({
  boards: boards.map((board) => ({
    ...board,
    white: nameOf(tournament, board.white),
    black: nameOf(tournament, board.black),
  })),
  byes: byes.map(({ player, kind }) => ({ name: nameOf(tournament, player), kind })),
})

/** A round robin's table is in starting numbers, so there each name comes with its own. */
export function namedPairs({ players, teams, settings }: Tournament, { pairs, byes }: Pairs): NamedPairs {
  const label = ({ name, pairingNumber }: Player | Team): string =>
    hasFixedSchedule(settings) ? `${name} (${pairingNumber})` : name
  const names = new Map<ParticipantId, string>([...players, ...teams].map((each) => [each.id, label(each)]))
  const name = (id: ParticipantId): string => names.get(id) ?? ''
  return { pairs: pairs.map(([white, black]) => [name(white), name(black)]), byes: byes.map(name) }
}
