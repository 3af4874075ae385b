import { z } from 'zod'
import type { FileRefusal } from '../../facts/files'
import type { Tournament } from '../../model'
import { isOptionalInBackups } from '../../model/parts'
import { tournamentSchema } from '../../model/tournament'
import { upgrade } from '../../model/upgrade'
import { fail, type Outcome, ok } from '../../outcome'
import { withTypedDatesConfirmed } from '../../systems/first-release-dates'
import { contradictionIn } from './integrity'

const FORMAT = 'roundcall-backup'

/** Goes up when an older Roundcall could not read the file rightly. */
export const BACKUP_VERSION = 1

/** The API's answer has these beside a tournament's own fields, so the model must not use their names. */
const RESERVED = ['id', 'slug', 'role', 'revision', 'job', 'status', 'club']

const envelope = z.object({ format: z.literal(FORMAT), version: z.int().min(1), tournament: z.looseObject({}) })

export const backupOf = (tournament: Tournament, savedAt: string): object => ({
  format: FORMAT,
  version: BACKUP_VERSION,
  savedAt,
  tournament,
})

export const writeBackup = (tournament: Tournament, savedAt: string): string =>
  JSON.stringify(backupOf(tournament, savedAt))

export const withoutEnvelope = <Value extends object>(snapshot: Value): Value =>
  Object.fromEntries(Object.entries(snapshot).filter(([key]) => !RESERVED.includes(key))) as Value

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export const FESTIVAL_FORMAT = 'roundcall-festival-backup'

const festivalEnvelope = z.object({ format: z.literal(FESTIVAL_FORMAT) })

export function readBackup(text: string): Outcome<Tournament, FileRefusal> {
  const json = parsed(text)
  if (json === undefined) return fail({ code: 'backup-cut-short' })
  return festivalEnvelope.safeParse(json).success ? fail({ code: 'backup-of-festival' }) : tournamentInBackup(json)
}

/** The tournament as it was saved, with the defaults of any fields that were added since. */
export function tournamentInBackup(json: unknown): Outcome<Tournament, FileRefusal> {
  const file = envelope.safeParse(json)
  if (!file.success) return fail({ code: 'not-a-trf' })
  const { version } = file.data
  if (version > BACKUP_VERSION) return fail({ code: 'backup-too-new', version })
  const checked = tournamentSchema.safeParse(upgrade(withoutEnvelope(file.data.tournament), isOptionalInBackups))
  if (!checked.success) return fail({ code: 'backup-damaged', path: checked.error.issues[0]?.path.join('.') ?? '' })
  const path = contradictionIn(checked.data)
  return path ? fail({ code: 'backup-damaged', path }) : ok(withTypedDatesConfirmed(checked.data, file.data.tournament))
}
