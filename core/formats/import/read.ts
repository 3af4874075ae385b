import type { FileRefusal, FileWarning, TournamentFormat } from '../../facts/files'
import { MAX_UPLOAD_BYTES } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { gunzipText, isGzip } from '../backup/gunzip'
import { type Decoded, decodeText } from '../decode'
import { type Imported, reading, type Warn } from '../findings'
import type { SavedEvent } from '../saved/event'
import { isSwar, readSwar } from '../swar'
import { isSwissManager, readSwissManager } from '../swiss-manager'
import { readTrf } from '../trf/read'

export interface ImportedFile extends Imported {
  readonly format: TournamentFormat
}

export type Import = Outcome<ImportedFile, FileRefusal>

const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

async function fromSaved(format: TournamentFormat, read: (warn: Warn) => SavedEvent): Promise<Import> {
  const { tournamentFrom } = await import('./schema-checked')
  const warnings: FileWarning[] = []
  const warn: Warn = (warning) => warnings.push(warning)
  return reading(() => ({ format, tournament: tournamentFrom(read(warn), warn), warnings }))
}

async function fromBackup(text: string): Promise<Import> {
  const { readBackup } = await import('./schema-checked')
  const read = readBackup(text)
  return read.ok ? ok({ format: 'backup', tournament: read.value, warnings: [] }) : read
}

function fromTrf({ text, encoding, isGuess }: Decoded): Import {
  const read = readTrf(text)
  if (!read.ok) return read
  const guessed: FileWarning[] = isGuess ? [{ code: 'encoding-guessed', encoding }] : []
  return ok({ ...read.value, format: 'trf', warnings: [...guessed, ...read.value.warnings] })
}

/**
 * Reads any file that holds a tournament, by its content and whatever its name. Nothing is filled in or compared with
 * the rules yet. `decode` is used only if the file is text.
 */
export async function readTournamentFile(
  bytes: Uint8Array,
  decode: (bytes: Uint8Array) => Decoded | Promise<Decoded>,
): Promise<Import> {
  if (bytes.length > MAX_UPLOAD_BYTES) return fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
  if (isSwissManager(bytes)) return fromSaved('swiss-manager', (warn) => readSwissManager(bytes, warn))
  if (isSwar(bytes)) {
    const { text } = await decodeText(bytes, 'windows-1252')
    return fromSaved('swar', (warn) => readSwar(bytes, text, warn))
  }
  if (isZip(bytes)) return fail({ code: 'spreadsheet-not-tournament' })
  if (isGzip(bytes)) {
    const text = await gunzipText(bytes)
    return text.ok ? fromBackup(text.value) : text
  }
  const decoded = await decode(bytes)
  return decoded.text.trimStart().startsWith('{') ? fromBackup(decoded.text) : fromTrf(decoded)
}
