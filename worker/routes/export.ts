import { gzipSync } from 'node:zlib'
import { withoutEnvelope, writeBackup } from '../../core/formats/backup'
import { writeCsv } from '../../core/formats/csv'
import { fileName } from '../../core/formats/file-name'
import { crosstableGrids, standingsGrids } from '../../core/formats/grids'
import { writePgn } from '../../core/formats/pgn'
import { writeTrf } from '../../core/formats/trf/write'
import type { Tournament } from '../../core/model'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import type { Language } from '../../locales/languages'
import * as routes from '../../schema/routes/export'
import { languageOf } from '../http/language'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

interface Download {
  readonly ending: string
  readonly type: string
  readonly content: string | Uint8Array<ArrayBuffer>
}

const trf = (ending: string, content: string): Download => ({ ending, type: 'text/plain; charset=utf-8', content })

/** A backup must fit the import again, so a very large one is compressed. */
function backupOf(tournament: Tournament): Download {
  const bytes = Buffer.from(writeBackup(tournament, new Date().toISOString()))
  return bytes.length <= MAX_UPLOAD_BYTES
    ? { ending: 'backup.json', type: 'application/json', content: bytes }
    : { ending: 'backup.json.gz', type: 'application/gzip', content: gzipSync(bytes) }
}

function exported(
  tournament: Tournament,
  kind: routes.ExportFormat,
  asked: routes.ExportQuery,
  language: Language,
): Download {
  switch (kind) {
    case 'backup':
      return backupOf(tournament)
    case 'pgn': {
      const ending = asked.round ? `round-${asked.round}.pgn` : 'games.pgn'
      return { ending, type: 'application/x-chess-pgn; charset=utf-8', content: writePgn(tournament, asked) }
    }
    case 'standings':
    case 'crosstable': {
      const gridsOf = kind === 'standings' ? standingsGrids : crosstableGrids
      const content = writeCsv(gridsOf(tournament, { language, afterRound: asked.round }), language)
      return { ending: `${kind}.csv`, type: 'text/csv; charset=utf-8', content }
    }
    default:
      return trf(`${kind}.trf`, writeTrf(tournament, kind))
  }
}

function respond({ settings }: Tournament, { ending, type, content }: Download): Response {
  const disposition = `attachment; filename="${fileName(settings.name, ending)}"`
  return new Response(content, { headers: { 'Content-Type': type, 'Content-Disposition': disposition } })
}

export default router()
  .openapi({ ...routes.download, middleware: limited('export') }, async (c) => {
    const params = c.req.valid('param')
    const asked = c.req.valid('query')
    const read = await tournamentObject(c.env, params.id).read(c.var.actor)
    if (!read.ok) return refuse(c, read.error)
    const tournament: Tournament = withoutEnvelope(read.value)
    return respond(tournament, exported(tournament, params.format, asked, asked.lang ?? languageOf(c)))
  })
  .openapi(routes.sentFile, async (c) => {
    const { id, number } = c.req.valid('param')
    const read = await tournamentObject(c.env, id).read(c.var.actor)
    if (!read.ok) return refuse(c, read.error)
    const receipt = read.value.reporting.receipts.find((each) => each.number === number)
    if (!receipt) return refuse(c, { code: 'not-found' })
    return respond(read.value, trf(`report-${number}.trf`, receipt.file))
  })
