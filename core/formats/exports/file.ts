import type { Receipt, Tournament } from '../../model'
import { MAX_UPLOAD_BYTES } from '../../model/limits'
import { withMovesOfCopy } from '../../tournament/moves'
import { writeBackup } from '../backup'
import { fileName } from '../file-name'
import { webApis } from '../web-apis'

export interface ExportedFile {
  readonly name: string
  readonly type: string
  readonly content: string | ArrayBuffer
}

export const fileOf = (
  { settings }: Tournament,
  ending: string,
  type: string,
  content: ExportedFile['content'],
): ExportedFile => ({ name: fileName(settings.name, ending), type, content })

export const trfFile = (tournament: Tournament, name: string, content: string): ExportedFile =>
  fileOf(tournament, `${name}.trf`, 'text/plain; charset=utf-8', content)

/** A rating report exactly as it was sent. */
export const sentFile = (tournament: Tournament, { number, file }: Receipt): ExportedFile =>
  trfFile(tournament, `report-${number}`, file)

/** A backup must fit the import again, so a very large one is compressed. */
export async function packedBackup(name: string, text: string): Promise<ExportedFile> {
  const { Blob, CompressionStream, Response } = webApis
  const blob = new Blob([text])
  if (blob.size <= MAX_UPLOAD_BYTES)
    return { name: fileName(name, 'backup.json'), type: 'application/json', content: text }
  const packed = new Response(blob.stream().pipeThrough(new CompressionStream('gzip')))
  return { name: fileName(name, 'backup.json.gz'), type: 'application/gzip', content: await packed.arrayBuffer() }
}

export const backupFile = (tournament: Tournament, savedAt: string): Promise<ExportedFile> =>
  packedBackup(tournament.settings.name, writeBackup(withMovesOfCopy(tournament), savedAt))
