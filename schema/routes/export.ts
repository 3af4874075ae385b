import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { TRF_VARIANTS } from '../../core/formats/trf/write'
import { PLAYER_ORDERS } from '../../core/views/player-list'
import { LANGUAGES } from '../../locales/languages'
import { LOSSES_HEADER } from '../contracts/losses'
import { idParams, refusals } from './parts'

const format = z.enum([...TRF_VARIANTS, 'backup', 'pgn', 'standings', 'crosstable', 'players'])
const count = z.coerce.number().int().min(1)

const affiliation = z
  .string()
  .optional()
  .meta({ description: 'For the standings and the crosstable: only their rows. Case and spacing do not count.' })

const query = z.object({
  round: count
    .optional()
    .meta({ description: 'For PGN, the only round; for the standings and the crosstable, the last.' }),
  fromBoard: count.optional(),
  toBoard: count.optional(),
  boardNumbers: z.stringbool().optional(),
  order: z.enum(PLAYER_ORDERS).optional().meta({ description: 'For the player list.' }),
  club: affiliation,
  federation: affiliation,
  lang: z.enum(LANGUAGES).optional(),
})

const responses = { 200: { description: 'The file, as a download' }, ...refusals }

const headers = z.object({
  [LOSSES_HEADER]: z.string().optional().meta({
    description: 'For `trf26` and `trf16`: the codes of what the file loses of this tournament, parted by commas.',
  }),
})

export const download = createRoute({
  method: 'get',
  path: '/tournaments/{id}/export/{format}',
  summary: 'Export a tournament as it stands',
  request: { params: idParams.extend({ format }), query },
  responses: { ...responses, 200: { ...responses[200], headers } },
})

export const sentFile = createRoute({
  method: 'get',
  path: '/tournaments/{id}/receipts/{number}/file',
  summary: 'Download a rating report exactly as it was sent',
  request: { params: idParams.extend({ number: count }) },
  responses,
})
