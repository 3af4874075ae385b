import type { FileWarning } from '../../facts/files'
import type { LogEntry } from '../../facts/log'
import { ok } from '../../outcome'
import { withMovesOfCopy } from '../../tournament/moves'
import { finish } from '../../work'
import { decodeTrf } from '../trf/decode'
import { comparedWithRules } from './compare'
import { type Import, type ImportedFile, readTournamentFile } from './read'
import type { ImportOptions } from './ready'
import { settle } from './settle'

/** The copy is private, and leaves the reporting to the original until it is told otherwise. */
export function asCopy(backup: ImportedFile): ImportedFile {
  const { publishing, reporting } = backup.tournament
  const tournament = {
    ...withMovesOfCopy(backup.tournament),
    publishing: { ...publishing, visibility: 'private' as const },
    reporting: { ...reporting, reports: false },
  }
  const warnings: FileWarning[] = publishing.visibility === 'private' ? [] : [{ code: 'copy-is-private' }]
  return { ...backup, tournament, warnings }
}

/** Any file that holds a tournament, as a new one that is ready to pair. The import page takes the same steps. */
export async function importFile(bytes: Uint8Array, options: ImportOptions): Promise<Import> {
  const read = await readTournamentFile(bytes, (text) => decodeTrf(text, options.encoding))
  if (!read.ok) return read
  const { format } = read.value
  if (format === 'backup') return ok(asCopy(read.value))
  const settled = settle(read.value, options)
  return settled.ok ? ok({ format, ...finish(comparedWithRules(settled.value)) }) : settled
}

/** What the history of an imported tournament begins with. */
export const importLogOf = ({ format, tournament }: ImportedFile): LogEntry[] => [
  { kind: 'file-imported', format, playerCount: tournament.players.length, rounds: tournament.rounds.length },
]
