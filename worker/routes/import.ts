import { importFile } from '../../core/formats/import'
import { describeFileRefusal, describeFileWarning } from '../../core/text/files'
import * as routes from '../../schema/routes/import'
import { fingerprintOf } from '../base/fingerprint'
import { languageOf } from '../http/language'
import { isWithinRate, limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { newContext } from '../object/context'
import { storeNewTournament } from '../tournament/create'

const LARGE_FILE_BYTES = 500_000

export default router().openapi({ ...routes.upload, middleware: limited('import') }, async (c) => {
  const asked = c.req.valid('query')
  const bytes = new Uint8Array(await c.req.arrayBuffer())
  if (bytes.length > LARGE_FILE_BYTES && !(await isWithinRate(c.env, c.var.actor, 'large-import'))) {
    return refuse(c, { code: 'too-many-attempts' })
  }
  const language = languageOf(c)
  const { now, seed } = newContext(c.var.actor, 'owner')
  const leavers = asked.leavers?.split(',').map(Number)
  const read = await importFile(bytes, { ...asked, leavers, now, seed, language })
  if (!read.ok) return c.json({ ...read.error, message: describeFileRefusal(read.error, language) }, 422)

  const { tournament, format } = read.value
  const created = await storeNewTournament(c.env, senderOf(c, [fingerprintOf(bytes), asked]), tournament, [
    { kind: 'file-imported', format, playerCount: tournament.players.length, rounds: tournament.rounds.length },
  ])
  if (!created.ok) return refuse(c, created.error)
  const warnings = read.value.warnings.map((warning) => ({
    ...warning,
    message: describeFileWarning(warning, language),
  }))
  return c.json({ ...created.value, warnings }, 201)
})
