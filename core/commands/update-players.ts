import { z } from 'zod'
import type { LogEntry } from '../facts/log'
import { playerId } from '../model/fields'
import { MAX_PLAYERS } from '../model/limits'
import { detailFields, newPlayerSchema } from '../model/player-fields'
import { accept, andThen, defineCommand, refuse } from '../tournament/decision'
import { seenFields } from '../tournament/expect'
import { editPlayers, enterPlayers } from './players/entry'
import { enterTeams, newTeamsSchema } from './teams/entry'

/** A log entry is one row and one paragraph. The restore point has the old values of the other players. */
const MOST_IN_DETAIL = 25

/** Brings entered players up to date from a list, and enters the list's new players or teams with them. */
export const updatePlayers = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('update-players'),
    updates: z
      .array(z.strictObject({ player: playerId, changes: detailFields.partial(), expect: seenFields }))
      .min(1)
      .max(MAX_PLAYERS),
    players: z.array(newPlayerSchema).max(MAX_PLAYERS).default([]),
    teams: newTeamsSchema.default([]),
  }),
  decide(before, { updates, players, teams }) {
    const outcome = editPlayers(before, updates)
    if (!outcome.ok) return refuse(outcome.error)
    const { tournament, edited } = outcome.value
    const inDetail = edited.slice(0, MOST_IN_DETAIL)
    const entry: LogEntry = {
      kind: 'players-updated',
      count: edited.length,
      fields: [...new Set(edited.flatMap(({ changes }) => changes.map(({ field }) => field)))],
      names: inDetail.map(({ player }) => player.name),
      changes: inDetail.map(({ changes }) => changes),
      players: edited.map(({ player }) => player.id),
    }
    const updated = edited.length > 0 ? accept(tournament, entry, { restorePoint: true }) : accept(before, [])
    const withPlayers = andThen(updated, (next) => enterPlayers(next, players))
    return andThen(withPlayers, (next) => enterTeams(next, teams))
  },
})
