import { backupFile, type ExportedFile } from '../../core/formats/exports/file'
import type { Tournament } from '../../core/model'

/** A browser may read the address only after it has asked where to save the file. */
const KEEP_MS = 60_000

export function saveFile({ name, type, content }: ExportedFile): void {
  const href = URL.createObjectURL(new Blob([content], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}

/**
 * The way out when all else fails, so it needs no further script. Handing the tournament to a Web Worker would also
 * take the page longer than writing it.
 */
export async function downloadBackup(tournament: Tournament): Promise<void> {
  saveFile(await backupFile(tournament, new Date().toISOString()))
}
