import { withoutEnvelope } from '../../core/formats/backup'
import { exportedFile } from '../../core/formats/exports'
import { backupFile, sentFile } from '../../core/formats/exports/file'
import { lossesIn } from '../../core/formats/trf/write/losses'
import type { Tournament } from '../../core/model'
import { unknownAmong } from '../../core/views/affiliations'
import { LOSSES_HEADER } from '../../schema/contracts/losses'
import * as routes from '../../schema/routes/export'
import { asDownload } from '../http/files'
import { languageOf } from '../http/language'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi({ ...routes.download, middleware: limited('export') }, async (c) => {
    const { id, format } = c.req.valid('param')
    const { lang: language = languageOf(c), ...asked } = c.req.valid('query')
    const read = await tournamentObject(c.env, id).read(c.var.actor)
    if (!read.ok) return refuse(c, read.error)
    const tournament: Tournament = withoutEnvelope(read.value)
    if (format === 'backup') return asDownload(await backupFile(tournament, new Date().toISOString()))
    const unknown = unknownAmong(tournament, asked)
    if (unknown) return refuse(c, { code: 'invalid-request', detail: `Nobody here plays for that ${unknown}` })
    const response = asDownload(exportedFile(tournament, { ...asked, format, language }))
    const losses = format === 'trf26' || format === 'trf16' ? lossesIn(tournament, format) : []
    if (losses.length > 0) response.headers.set(LOSSES_HEADER, losses.map(({ code }) => code).join(', '))
    return response
  })
  .openapi(routes.sentFile, async (c) => {
    const { id, number } = c.req.valid('param')
    const read = await tournamentObject(c.env, id).read(c.var.actor)
    if (!read.ok) return refuse(c, read.error)
    const receipt = read.value.reporting.receipts.find((each) => each.number === number)
    return receipt ? asDownload(sentFile(read.value, receipt)) : refuse(c, { code: 'not-found' })
  })
