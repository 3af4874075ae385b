import { importFile, importLogOf } from '../../core/formats/import'
import { describeFileWarning } from '../../core/text/files'
import * as routes from '../../schema/routes/import'
import { fingerprintOf } from '../base/fingerprint'
import { refuseFile, uploadOf } from '../http/files'
import { languageOf } from '../http/language'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { newContext } from '../object/context'
import { storeNewTournament } from '../tournament/create'

export default router().openapi({ ...routes.upload, middleware: limited('import') }, async (c) => {
  const asked = c.req.valid('query')
  const upload = await uploadOf(c)
  if (!upload.ok) return refuse(c, upload.error)
  const bytes = upload.value
  const language = languageOf(c)
  const { now, seed } = newContext(c.var.actor, 'owner')
  const leavers = asked.leavers?.split(',').map(Number)
  const read = await importFile(bytes, { ...asked, leavers, now, seed, language })
  if (!read.ok) return refuseFile(c, read.error)

  const { tournament } = read.value
  const sender = senderOf(c, [fingerprintOf(bytes), asked])
  const created = await storeNewTournament(c.env, sender, tournament, importLogOf(read.value))
  if (!created.ok) return refuse(c, created.error)
  const warnings = read.value.warnings.map((warning) => ({
    ...warning,
    message: describeFileWarning(warning, language),
  }))
  return c.json({ ...created.value, warnings }, 201)
})
