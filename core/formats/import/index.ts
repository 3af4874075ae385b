import type { FileRefusal, FileWarning } from '../../facts/files'
import { MAX_UPLOAD_BYTES } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { readBackup } from '../backup'
import { gunzipText, isGzip } from '../backup/gunzip'
import type { Decoded } from '../decode'
import type { Imported, Warn } from '../findings'
import { decodeTrf } from '../trf/decode'
import { readTrf } from '../trf/read'
import { compareWithRules } from './compare'
import { withLeavers } from './leavers'
import { type ImportOptions, makeReady } from './ready'

export { type Missing, mayHaveLeft } from './leavers'
export type { ImportOptions } from './ready'

export interface ImportedFile extends Imported {
  readonly format: 'trf' | 'backup'
}

type Import = Outcome<ImportedFile, FileRefusal>

/** SWAR starts its files with the length of its version, in four bytes, and then that version: `v6.78`. */
const isSwar = (bytes: Uint8Array): boolean =>
  bytes[1] === 0 && bytes[2] === 0 && bytes[3] === 0 && /^v\d/i.test(String.fromCharCode(...bytes.subarray(4, 6)))

const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

/** The copy is private, and leaves the reporting to the original until it is told otherwise. */
function importBackup(text: string): Import {
  const read = readBackup(text)
  if (!read.ok) return read
  const { publishing, reporting } = read.value
  const tournament = {
    ...read.value,
    publishing: { ...publishing, visibility: 'private' as const },
    reporting: { ...reporting, reports: false },
  }
  const warnings: FileWarning[] = publishing.visibility === 'private' ? [] : [{ code: 'copy-is-private' }]
  return ok({ format: 'backup', tournament, warnings })
}

function importTrf({ text, encoding, isGuess }: Decoded, options: ImportOptions): Import {
  const read = readTrf(text)
  if (!read.ok) return read
  const isSettled = ({ code }: FileWarning): boolean =>
    options.roundCount !== undefined && code.startsWith('round-count')
  const warnings = read.value.warnings.filter((warning) => !isSettled(warning))
  const warn: Warn = (warning) => warnings.push(warning)
  if (isGuess) warnings.unshift({ code: 'encoding-guessed', encoding })
  const ready = withLeavers(makeReady(read.value.tournament, options, warn), options, warn)
  if (!ready.ok) return ready
  const isForeign = warnings.some(({ code }) => code === 'system-replaced')
  return ok({ format: 'trf', tournament: isForeign ? ready.value : compareWithRules(ready.value, warn), warnings })
}

/** A TRF or a backup, as a new tournament that is ready to pair. */
export async function importFile(bytes: Uint8Array, options: ImportOptions): Promise<Import> {
  if (bytes.length > MAX_UPLOAD_BYTES) return fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
  if (isSwar(bytes)) return fail({ code: 'swar-file' })
  if (isZip(bytes)) return fail({ code: 'spreadsheet-not-tournament' })
  if (isGzip(bytes)) {
    const text = await gunzipText(bytes)
    return text.ok ? importBackup(text.value) : text
  }
  const decoded = await decodeTrf(bytes, options.encoding)
  return decoded.text.trimStart().startsWith('{') ? importBackup(decoded.text) : importTrf(decoded, options)
}
