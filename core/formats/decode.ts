import { webApis } from './web-apis'

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

/** The detector's names are Python's; these are the decoder's. A UTF-16 byte-order mark says which end comes first. */
const labelOf = (name: string, bytes: Uint8Array): string =>
  name === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : name.replace(/-sig|-(?=[lb]e)/, '')

/** The detector takes a tenth of a second to load, which plain ASCII need not wait for. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  if (bytes.every((byte) => byte > 0 && byte < 0x80)) return 'utf-8'
  const { chardet } = await import('jschardet')
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length, compatNames: false }
  return labelOf(chardet.detect(bytes, options).encoding ?? 'cp1252', bytes)
}

/** A file's bytes as text, from UTF-8, UTF-16 or Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const decoder = new webApis.TextDecoder(await encodingOf(bytes))
  // Outside streaming mode, some releases of Node read Windows-1252 as Latin-1 and lose Š and Ž.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}
