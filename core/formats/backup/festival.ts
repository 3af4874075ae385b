import { z } from 'zod'
import type { FileRefusal } from '../../facts/files'
import type { Tournament } from '../../model'
import { MAX_SECTIONS, MAX_UPLOAD_BYTES } from '../../model/limits'
import { sectionLabel, tournamentName } from '../../model/settings-fields'
import { fail, type Outcome, ok } from '../../outcome'
import { decodeText } from '../decode'
import { backupOf, FESTIVAL_FORMAT, parsed, tournamentInBackup } from '.'
import { gunzipText, isGzip } from './gunzip'

/** A festival's backup holds an ordinary backup of each section, with its own format version. */

export interface SavedFestival {
  readonly name: string
  readonly sections: readonly { readonly label: string; readonly tournament: Tournament }[]
}

const VERSION = 1

const envelope = z.looseObject({ format: z.literal(FESTIVAL_FORMAT), version: z.int().min(1) })

const contents = z.object({
  name: tournamentName,
  sections: z
    .array(z.object({ label: sectionLabel, backup: z.looseObject({}) }))
    .min(1)
    .max(MAX_SECTIONS),
})

export function writeFestivalBackup({ name, sections }: SavedFestival, savedAt: string): string {
  const backups = sections.map(({ label, tournament }) => ({ label, backup: backupOf(tournament, savedAt) }))
  return JSON.stringify({ format: FESTIVAL_FORMAT, version: VERSION, savedAt, name, sections: backups })
}

function festivalIn(json: unknown): Outcome<SavedFestival, FileRefusal> {
  if (json === undefined) return fail({ code: 'backup-cut-short' })
  const file = envelope.safeParse(json)
  if (!file.success) return fail({ code: 'not-a-festival-backup' })
  if (file.data.version > VERSION) return fail({ code: 'backup-too-new', version: file.data.version })
  const checked = contents.safeParse(json)
  if (!checked.success) return fail({ code: 'backup-damaged', path: checked.error.issues[0]?.path.join('.') ?? '' })
  const sections: SavedFestival['sections'][number][] = []
  for (const { label, backup } of checked.data.sections) {
    const read = tournamentInBackup(backup)
    if (read.ok) sections.push({ label, tournament: read.value })
    else if (read.error.code === 'backup-too-new') return read
    else return fail({ code: 'backup-damaged', path: 'path' in read.error ? `${label}: ${read.error.path}` : label })
  }
  return ok({ name: checked.data.name, sections })
}

/** One damaged section refuses the whole file, so that nothing is half imported. */
export async function readFestivalBackup(bytes: Uint8Array): Promise<Outcome<SavedFestival, FileRefusal>> {
  if (bytes.length > MAX_UPLOAD_BYTES) return fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
  const text = isGzip(bytes) ? await gunzipText(bytes) : ok((await decodeText(bytes)).text)
  if (!text.ok) return text
  return text.value.trimStart().startsWith('{')
    ? festivalIn(parsed(text.value))
    : fail({ code: 'not-a-festival-backup' })
}
