import type { FileRefusal } from '../../facts/files'
import { MAX_UNPACKED_BYTES } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { webApis } from '../web-apis'

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b

export async function gunzipText(bytes: Uint8Array): Promise<Outcome<string, FileRefusal>> {
  const { Blob, DecompressionStream, TextDecoder } = webApis
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader()
  const decoder = new TextDecoder()
  let text = ''
  try {
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      text += decoder.decode(part.value, { stream: true })
      if (text.length <= MAX_UNPACKED_BYTES) continue
      await reader.cancel()
      return fail({ code: 'file-too-large', max: MAX_UNPACKED_BYTES })
    }
  } catch {
    return fail({ code: 'backup-cut-short' })
  }
  return ok(text)
}
