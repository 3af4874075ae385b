import { webApis } from './web-apis'

const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']

/** The detector takes a tenth of a second to load, which plain ASCII need not wait for. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  if (bytes.every((byte) => byte > 0 && byte < 0x80)) return 'utf-8'
  const { detect } = await import('jschardet')
  return detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? 'windows-1252'
}

/** A file's bytes as text, from UTF-8, UTF-16 or Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const decoder = new webApis.TextDecoder(await encodingOf(bytes))
  // Outside streaming mode, some releases of Node read Windows-1252 as Latin-1 and lose Š and Ž.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}
