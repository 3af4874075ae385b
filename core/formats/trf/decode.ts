import { type Decoded, decodeText, type Encoding } from '../decode'

/** A player's line: the name, and all that follows it. */
const PLAYER_LINE = /^001[ -~]{11}(.{33}[^ \r\n]*) [ -~]*$/gm

/** The code page is guessed without the games, since every `w` for White would count as a Polish word. */
export async function decodeTrf(bytes: Uint8Array, chosen?: Encoding): Promise<Decoded> {
  const { decode, encode } = await import('iconv-lite/web')
  return decodeText(bytes, chosen, encode(decode(bytes, 'latin1').replace(PLAYER_LINE, '$1'), 'latin1'))
}
