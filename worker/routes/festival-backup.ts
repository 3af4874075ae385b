import { withMovesEnded } from '../../core/festivals/copy'
import { withoutEnvelope } from '../../core/formats/backup'
import { readFestivalBackup, type SavedFestival } from '../../core/formats/backup/festival'
import { festivalBackupFile, TOO_LARGE } from '../../core/formats/exports/festival'
import { asCopy, importLogOf } from '../../core/formats/import'
import { MAX_UNPACKED_BYTES } from '../../core/model/limits'
import { fail, ok } from '../../core/outcome'
import type { Festival } from '../../schema/contracts/festival'
import * as routes from '../../schema/routes/festival-backup'
import type { Actor } from '../base/actor'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { createFestival } from '../festivals/gather'
import { festivalFor } from '../festivals/read'
import { asDownload, refuseFile, uploadOf } from '../http/files'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import type { AsyncOutcome } from '../object/requests'
import { tournamentObject } from '../tournament/stub'

/** It reads one section at a time and stops at the limit, since the largest would not fit in memory together. */
async function withSections(env: Env, actor: Actor, festival: Festival): AsyncOutcome<SavedFestival> {
  const sections: SavedFestival['sections'][number][] = []
  let size = 0
  for (const { id, label } of festival.sections) {
    const read = await tournamentObject(env, id).read(actor)
    if (!read.ok) return read
    size += JSON.stringify(read.value).length
    if (size > MAX_UNPACKED_BYTES) return fail(TOO_LARGE)
    sections.push({ label, tournament: withoutEnvelope(read.value) })
  }
  return ok({ name: festival.name, sections })
}

const ATTEMPTS = 3

/** A move that begins or ends between the readings of two sections would be in both or in neither, so it reads again. */
async function betweenMoves(env: Env, actor: Actor, festival: Festival): AsyncOutcome<SavedFestival> {
  const departures = () => Promise.all(festival.sections.map(({ id }) => tournamentObject(env, id).departures()))
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = JSON.stringify(await departures())
    const saved = await withSections(env, actor, festival)
    if (!saved.ok) return saved
    if (JSON.stringify(await departures()) === before) return ok(withMovesEnded(saved.value))
  }
  return fail({ code: 'move-under-way' })
}

export default router()
  .openapi({ ...routes.download, middleware: limited('export') }, async (c) => {
    const festival = await festivalFor(database(c.env.DB), c.var.actor, c.req.valid('param').id, 'arbiter')
    const saved = festival.ok ? await betweenMoves(c.env, c.var.actor, festival.value) : festival
    const file = saved.ok ? await festivalBackupFile(saved.value, new Date().toISOString()) : saved
    return file.ok ? asDownload(file.value) : refuse(c, file.error)
  })
  .openapi({ ...routes.upload, middleware: limited('import') }, async (c) => {
    const upload = await uploadOf(c)
    if (!upload.ok) return refuse(c, upload.error)
    const read = await readFestivalBackup(upload.value)
    if (!read.ok) return refuseFile(c, read.error)
    const sections = read.value.sections.map(({ label, tournament }) => {
      const copy = asCopy({ format: 'backup', tournament, warnings: [] })
      return { label, tournament: copy.tournament, log: importLogOf(copy) }
    })
    const created = await createFestival(c.env, senderOf(c, fingerprintOf(upload.value)), {
      name: read.value.name,
      sections,
    })
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
