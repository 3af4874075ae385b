import type { FileWarning } from '../../facts/files'
import { ok } from '../../outcome'
import type { Warn } from '../findings'
import { decodeTrf } from '../trf/decode'
import { compareWithRules } from './compare'
import { withLeavers } from './leavers'
import { type Import, type ImportedFile, readTournamentFile } from './read'
import { type ImportOptions, makeReady } from './ready'

export { type Missing, mayHaveLeft } from './leavers'
export type { ImportedFile } from './read'
export type { ImportOptions } from './ready'

/** The copy is private, and leaves the reporting to the original until it is told otherwise. */
function asCopy(backup: ImportedFile): ImportedFile {
  const { publishing, reporting } = backup.tournament
  const tournament = {
    ...backup.tournament,
    publishing: { ...publishing, visibility: 'private' as const },
    reporting: { ...reporting, reports: false },
  }
  const warnings: FileWarning[] = publishing.visibility === 'private' ? [] : [{ code: 'copy-is-private' }]
  return { ...backup, tournament, warnings }
}

function settled(read: ImportedFile, options: ImportOptions): Import {
  const isSettled = ({ code }: FileWarning): boolean =>
    options.roundCount !== undefined && code.startsWith('round-count')
  const warnings = read.warnings.filter((warning) => !isSettled(warning))
  const warn: Warn = (warning) => warnings.push(warning)
  const ready = withLeavers(makeReady(read.tournament, options, warn), options, warn)
  if (!ready.ok) return ready
  const isForeign = warnings.some(({ code }) => code === 'system-replaced')
  return ok({ ...read, tournament: isForeign ? ready.value : compareWithRules(ready.value, warn), warnings })
}

/** Any file that holds a tournament, as a new one that is ready to pair. */
export async function importFile(bytes: Uint8Array, options: ImportOptions): Promise<Import> {
  const read = await readTournamentFile(bytes, (text) => decodeTrf(text, options.encoding))
  if (!read.ok) return read
  return read.value.format === 'backup' ? ok(asCopy(read.value)) : settled(read.value, options)
}
