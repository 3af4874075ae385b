import { z } from 'zod'
import type { FieldChange } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { CategoryId, Player, PlayerId, Round, Tournament } from '../../model'
import { newPlayer } from '../../model/defaults'
import { playerId } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { type NewPlayer, newPlayerSchema, type PlayerField, playerFields } from '../../model/player-fields'
import { fail, type Outcome, ok } from '../../outcome'
import { hasFixedSchedule, hasOption, isTeamEvent } from '../../systems/traits'
import { everyoneIn, pairedPlayers } from '../../tournament/boards'
import { movesBetweenCategories } from '../../tournament/categories'
import { changedFields, isStale } from '../../tournament/changed-fields'
import { type Accepted, accept, defineCommand, type Refused, refuse } from '../../tournament/decision'
import { seenFields } from '../../tournament/expect'
import { inPairingOrder, numberInOrder, slotIn } from '../../tournament/numbers'
import { teamOfPlayer } from '../../tournament/teams'
import { playerOf, playersById } from '../../tournament/update'
import { rosterIsLocked } from '../settings/locks'
import { withByes } from './byes'
import { withoutTracesOf } from './remove'

function withNumbers(before: Tournament, after: Tournament, newcomers: readonly Player[]): Tournament {
  const { settings, rounds, numbering } = before
  if (!numbering) return after
  const order = inPairingOrder(before)
  const isLate = rounds.length > 0
  const behind =
    hasFixedSchedule(settings) || isTeamEvent(settings) || (isLate && settings.lateEntryNumbers === 'behind-the-field')
  return numberInOrder(after, behind ? [...order, ...newcomers] : slotIn(order, newcomers, settings))
}

/** C.04.2 2.4: missed rounds score nothing, unless the event's rules say otherwise. */
function withMissedRounds({ settings, rounds }: Tournament, newcomers: readonly Player[]): readonly Round[] {
  if (!settings.lateEntryHalfPoints || !hasOption(settings, 'lateEntryHalfPoints')) return rounds
  const byes = newcomers
    .filter((player) => player.halfPointByeAllowed)
    .map(({ id }) => ({ player: id, kind: 'half' as const }))
  return rounds.map((round) => withByes(round, (present) => [...present, ...byes]))
}

/** A fixed schedule has no place for another player once it is paired. A team can still take one on. */
export const playersAreFixed = ({ settings, rounds }: Tournament): boolean =>
  hasFixedSchedule(settings) && !isTeamEvent(settings) && rounds.length > 0

const hasUnknownCategory = ({ settings }: Tournament, categories: readonly CategoryId[] = []): boolean =>
  categories.some((id) => !settings.categories.some((category) => category.id === id))

/** The players get the ids `p<nextId>` and up, in the order given. */
export function enterPlayers(tournament: Tournament, entries: readonly NewPlayer[]): Accepted | Refused {
  const { settings, rounds, nextId } = tournament
  if (entries.length === 0) return accept(tournament, [])
  if (playersAreFixed(tournament)) return refuse({ code: 'field-is-closed' })
  if (entries.some(({ categories }) => hasUnknownCategory(tournament, categories))) {
    return refuse({ code: 'no-such-category' })
  }
  const firstRound = hasFixedSchedule(settings) ? 1 : rounds.length + 1
  const newcomers = entries.map((details, index) => newPlayer(`p${nextId + index}`, { ...details, firstRound }))
  const entered: Tournament = {
    ...tournament,
    players: [...tournament.players, ...newcomers],
    rounds: withMissedRounds(tournament, newcomers),
    nextId: nextId + newcomers.length,
  }
  return accept(
    withNumbers(tournament, entered, newcomers),
    {
      kind: 'players-added',
      count: newcomers.length,
      names: newcomers.slice(0, 5).map(({ name }) => name),
      firstRound,
      players: newcomers.map(({ id }) => id),
    },
    { restorePoint: newcomers.length > 1 && tournament.players.length > 0 },
  )
}

const addPlayers = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('add-players'), players: z.array(newPlayerSchema).min(1).max(MAX_PLAYERS) }),
  decide: (tournament, { players }) => enterPlayers(tournament, players),
})

interface PlayerEdit {
  readonly player: PlayerId
  readonly changes: Partial<Pick<Player, PlayerField>>
  readonly expect?: Partial<Player> | undefined
}

interface Edited {
  readonly tournament: Tournament
  /** Those of whom something changed, as they were. */
  readonly edited: readonly { readonly player: Player; readonly changes: readonly FieldChange<PlayerField>[] }[]
}

/** The rules for changing a player's details, whether of one by hand or of many from a list. */
export function editPlayers(before: Tournament, edits: readonly PlayerEdit[]): Outcome<Edited, Refusal> {
  const players = playersById(before)
  const edited: Edited['edited'][number][] = []
  for (const { player: id, changes, expect } of edits) {
    const player = players.get(id)
    if (!player) return fail({ code: 'no-such-player' })
    if (isStale(player, expect)) return fail({ code: 'stale' })
    if (hasUnknownCategory(before, changes.categories)) return fail({ code: 'no-such-category' })
    const fields = changedFields<typeof changes>(player, changes)
    if (fields.length === 0) continue
    players.set(id, { ...player, ...changes })
    edited.push({ player, changes: fields.map((field) => ({ field, from: player[field], to: changes[field] })) })
  }
  const tournament = edited.length > 0 ? { ...before, players: [...players.values()] } : before
  return movesBetweenCategories(before, tournament)
    ? fail({ code: 'categories-are-fixed' })
    : ok({ tournament, edited })
}

const editPlayer = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('edit-player'),
    player: playerId,
    changes: playerFields.partial(),
    expect: seenFields,
  }),
  decide(before, edit) {
    const outcome = editPlayers(before, [edit])
    if (!outcome.ok) return refuse(outcome.error)
    const { tournament, edited } = outcome.value
    return accept(
      tournament,
      edited.map(({ player, changes }) => ({
        kind: 'player-edited',
        name: player.name,
        changes,
        players: [player.id],
      })),
    )
  },
})

/** Also counts the boards before an open hand edit and the engine's own, which the record still refers to. */
function wasPairedIn(round: Round, id: PlayerId): boolean {
  const seatings = round.handEdit ? [round, round.handEdit.before] : [round]
  const onRecord = [...(round.pairedWith?.fields.map(({ answer }) => answer) ?? []), round.alteration?.expected]
  return (
    seatings.some((seating) => pairedPlayers(seating).includes(id)) ||
    onRecord.some((pairs) => pairs && everyoneIn(pairs).includes(id))
  )
}

export const firstRoundPaired = (tournament: Tournament, id: PlayerId): number | undefined =>
  tournament.rounds.find((round) => wasPairedIn(round, id))?.number

const removePlayer = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('remove-player'), player: playerId }),
  decide(tournament, { player: id }) {
    const player = playerOf(tournament, id)
    if (!player) return refuse({ code: 'no-such-player' })
    if (playersAreFixed(tournament)) {
      return refuse({ code: 'field-is-closed' })
    }
    const team = teamOfPlayer(tournament, id)
    if (team && rosterIsLocked(tournament, team)) return refuse({ code: 'rosters-are-locked' })
    const round = firstRoundPaired(tournament, id)
    if (round) return refuse({ code: 'player-was-paired', name: player.name, round })
    return accept(withoutTracesOf(tournament, id), { kind: 'player-removed', name: player.name, players: [id] })
  },
})

export const entryCommands = [addPlayers, editPlayer, removePlayer]
