import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import {
  ABSENCE_KINDS,
  type AbsenceKind,
  PLAYER_STATUSES,
  type Player,
  type PlayerId,
  type Round,
  type Tournament,
} from '../../model'
import { playerId, roundNumber } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { firstChangeableRound } from '../../systems/fide-mode'
import { pairedPlayers } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { warningsIfSent } from '../../tournament/sent'
import { playerOf, roundOf, withPlayer } from '../../tournament/update'
import { withByes } from './byes'

const hasPlace = (round: Round, id: PlayerId): boolean =>
  pairedPlayers(round).includes(id) || round.byes.some((bye) => bye.player === id && bye.kind === 'rest')

/** In a paired round, only the kind of bye of someone who sat out can change; seats are a matter for hand edits. */
export function whyNotIn(
  tournament: Tournament,
  player: Player,
  number: number,
  kind: AbsenceKind | null,
): Refusal | null {
  const { roundCount } = tournament.settings
  if (number > roundCount) return { code: 'beyond-last-round', round: number, roundCount }
  const round = roundOf(tournament, number)
  if (!round) return null
  if (round.handEdit) return { code: 'hand-edit-open', round: number }
  if (hasPlace(round, player.id)) return kind && { code: 'already-paired-in-round', name: player.name, round: number }
  return number < firstChangeableRound(tournament) ? { code: 'round-is-closed', round: number } : null
}

export function halfPointByes(tournament: Tournament, { id, absences }: Player): number {
  const taken = tournament.rounds.filter(({ byes }) => byes.some((bye) => bye.player === id && bye.kind === 'half'))
  const asked = absences.filter(({ round, kind }) => kind === 'half' && round > tournament.rounds.length)
  return taken.length + asked.length
}

export function withAbsence(
  tournament: Tournament,
  player: Player,
  rounds: readonly number[],
  kind: AbsenceKind | null,
): { tournament: Tournament; player: Player } {
  const kept = player.absences.filter(({ round }) => !rounds.includes(round))
  const added = kind ? rounds.map((round) => ({ round, kind })) : []
  const changed = { ...player, absences: [...kept, ...added].sort((one, other) => one.round - other.round) }
  const paired = tournament.rounds.map((round) =>
    rounds.includes(round.number) && !hasPlace(round, player.id)
      ? withByes(round, (byes) => [
          ...byes.filter((bye) => bye.player !== player.id),
          { player: player.id, kind: kind ?? 'zero' },
        ])
      : round,
  )
  return { tournament: withPlayer({ ...tournament, rounds: paired }, changed), player: changed }
}

const setAbsence = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('set-absence'),
    player: playerId,
    rounds: z.array(roundNumber).min(1).max(MAX_ROUNDS),
    /** Null takes the absence back. */
    kind: z.enum(ABSENCE_KINDS).nullable(),
  }),
  decide(tournament, { player: id, kind, ...command }) {
    const player = playerOf(tournament, id)
    if (!player) return refuse({ code: 'no-such-player' })
    const { name } = player
    const rounds = [...new Set(command.rounds)].sort((one, other) => one - other)
    const refusal = rounds.map((round) => whyNotIn(tournament, player, round, kind)).find((found) => found !== null)
    if (refusal) return refuse(refusal)
    if (kind === 'half' && !player.halfPointByeAllowed) return refuse({ code: 'half-point-bye-not-allowed', name })

    const after = withAbsence(tournament, player, rounds, kind)
    const halves = halfPointByes(after.tournament, after.player)
    const warnings = rounds.flatMap((round) => warningsIfSent(tournament, round))
    if (halves > Math.max(1, halfPointByes(tournament, player))) {
      warnings.push({ code: 'another-half-point-bye', name, count: halves })
    }
    if (kind === 'full') warnings.push({ code: 'full-point-bye-is-exceptional', name })
    const log = rounds.map((round) => ({ kind: 'absence-set' as const, name, absence: kind, round, players: [id] }))
    return accept(after.tournament, log, { warnings })
  },
})

const setStatus = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('set-status'), player: playerId, status: z.enum(PLAYER_STATUSES) }),
  decide(tournament, { player: id, status }) {
    const player = playerOf(tournament, id)
    if (!player) return refuse({ code: 'no-such-player' })
    if (player.status === status) return accept(tournament, [])
    return accept(withPlayer(tournament, { ...player, status }), {
      kind: 'status-set',
      name: player.name,
      status,
      players: [id],
    })
  },
})

export const attendanceCommands = [setAbsence, setStatus]
