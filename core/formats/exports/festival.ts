import type { Refusal } from '../../facts/refusals'
import { MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { type SavedFestival, writeFestivalBackup } from '../backup/festival'
import { type ExportedFile, packedBackup } from './file'

export const TOO_LARGE: Refusal = { code: 'festival-too-large-for-backup' }

/** A backup that the import would refuse is worse than none, since it would be relied on. */
export async function festivalBackupFile(
  festival: SavedFestival,
  savedAt: string,
): Promise<Outcome<ExportedFile, Refusal>> {
  const text = writeFestivalBackup(festival, savedAt)
  if (text.length > MAX_UNPACKED_BYTES) return fail(TOO_LARGE)
  const file = await packedBackup(festival.name, text)
  return typeof file.content === 'string' || file.content.byteLength <= MAX_UPLOAD_BYTES ? ok(file) : fail(TOO_LARGE)
}
