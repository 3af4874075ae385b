import { z } from 'zod'
import type { AbsenceKind, Player, Tournament } from '../../model'
import { playerId, roundNumber } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { isInTheEvent } from '../../tournament/attendance'
import { accept, defineCommand, refuse } from '../../tournament/decision'

/** `zero` is absent without notice. */
const PRESENCES = ['here', 'excused', 'club-duty', 'zero'] as const
export type Presence = (typeof PRESENCES)[number]

/** The players who could come: not those who have withdrawn or were expelled. */
export const members = (tournament: Tournament): Player[] => tournament.players.filter(isInTheEvent)

/** A half-point or full-point bye that was granted ahead stays what it is. */
export function presenceOf(player: Player, round: number): Presence | AbsenceKind {
  const absence = player.absences.find((absence) => absence.round === round)
  if (absence) return absence.kind
  return player.status === 'away' ? 'excused' : 'here'
}

/** Someone who was away until further notice and turns up is back. */
function withPresence(player: Player, round: number, presence: Presence): Player {
  const others = player.absences.filter((absence) => absence.round !== round)
  if (presence === 'here') return { ...player, absences: others, status: 'active' }
  return { ...player, absences: [...others, { round, kind: presence }].sort((one, other) => one.round - other.round) }
}

/** Names only the players who change, so that two phones at the door never undo each other's ticks. */
export const setPresence = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('set-presence'),
    round: roundNumber,
    players: z.array(playerId).min(1).max(MAX_PLAYERS),
    presence: z.enum(PRESENCES),
  }),
  decide(tournament, { round, presence, ...command }) {
    const { system, roundCount } = tournament.settings
    if (system !== 'keizer') return refuse({ code: 'not-a-ladder' })
    if (round <= tournament.rounds.length) return refuse({ code: 'presence-after-pairing', round })
    if (round > roundCount) return refuse({ code: 'presence-after-season', round, roundCount })
    const ids = new Set(command.players)
    const named = tournament.players.filter(({ id }) => ids.has(id))
    if (named.length < ids.size) return refuse({ code: 'no-such-player' })
    const current = new Set(members(tournament))
    const leaver = named.find((player) => !current.has(player))
    if (leaver) return refuse({ code: 'left-the-ladder', name: leaver.name })

    const changing = named.filter((player) => presenceOf(player, round) !== presence)
    if (changing.length === 0) return accept(tournament, [])
    const changed = new Map(changing.map((player) => [player, withPresence(player, round, presence)]))
    return accept(
      { ...tournament, players: tournament.players.map((player) => changed.get(player) ?? player) },
      {
        kind: 'presence-set',
        round,
        presence,
        name: changing.length === 1 ? (changing[0]?.name ?? null) : null,
        count: changing.length,
        players: changing.map(({ id }) => id),
      },
    )
  },
})
