import { MAX_UPLOAD_BYTES } from '../../../core/model/limits'

/** One byte past the limit is enough for a reader to refuse the file. */
export const bytesOf = async (file: File): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.slice(0, MAX_UPLOAD_BYTES + 1).arrayBuffer())
