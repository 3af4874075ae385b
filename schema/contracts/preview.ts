import { z } from 'zod'
import { colour, playerId } from '../../core/model/fields'
import type { Preview } from '../../core/systems/dutch/preview/classify'
import type { PlayerTable } from '../../core/systems/dutch/preview/fates'
import { ENDINGS } from '../../core/systems/dutch/preview/results'

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly()

const game = z.object({ round: z.int(), board: z.int() })
const range = z.object({ from: z.int(), to: z.int() })
const seated = { white: playerId, black: playerId }
const decidedBy = list(z.int()).describe('Indices in `games`')

const previewSchema = z.object({
  boards: list(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('fixed'), number: z.int(), ...seated }),
      range.extend({ kind: z.literal('may-shift'), ...seated, decidedBy }),
      range.extend({ kind: z.literal('colours-open'), players: list(playerId), decidedBy }),
      z.object({ kind: z.literal('open'), number: z.int(), players: list(playerId), decidedBy }),
    ]),
  ),
  openPlayers: list(
    z.object({
      player: playerId,
      opponents: list(playerId),
      mayGetBye: z.boolean(),
      boards: range.nullable(),
      decidedBy,
    }),
  ),
  byes: list(playerId),
  unpairable: z.int().describe('How many combinations have no legal pairing'),
}) satisfies z.ZodType<Preview>

const stamp = z.string().max(100).describe('Changes with anything that the preview depends on')

export const previewStateSchema = z
  .object({
    round: z.int(),
    stamp,
    games: list(game).describe('The open games'),
    unforeseen: list(game).describe('Games that were open, and ended otherwise than in 1-0, a draw or 0-1'),
    done: z.int(),
    total: z.int(),
    working: z.boolean().describe('Whether every missing combination is in the Queue'),
    preview: previewSchema.nullable().describe('Null until every combination is in'),
  })
  .meta({ id: 'Preview' })
export type PreviewState = z.infer<typeof previewStateSchema>

const endings = list(list(z.enum(ENDINGS))).describe('For each deciding game, the results that this row covers')

export const playerTableSchema = z.object({
  decidedBy,
  rows: list(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('game'), endings, opponent: playerId, colour: colour.nullable(), boards: range }),
      z.object({ kind: z.enum(['bye', 'no-legal-pairing']), endings }),
    ]),
  ),
}) satisfies z.ZodType<PlayerTable>

export const announceSchema = z.strictObject({
  action: z.enum(['announce', 'check']).describe('`check` only marks the announced boards that are no longer fixed'),
  stamp: stamp.optional().describe('Of the preview that the sender saw. Refused if that is no longer the present one'),
  confirm: z.array(z.string().max(60)).max(40).optional(),
})
export type AnnounceOrder = z.infer<typeof announceSchema>
