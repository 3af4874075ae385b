import { Buffer } from 'node:buffer'
import { gunzipSync, gzipSync } from 'node:zlib'

/** One part of a slice. The consumer compresses it, so the object only has to join the parts. */
export const pack = (seatings: Uint16Array): string =>
  gzipSync(new Uint8Array(seatings.buffer, seatings.byteOffset, seatings.byteLength)).toString('base64')

/** A slice needs no cutting into pieces: even uncompressed, one of the largest field is within D1's 2 MB. */
export const joinParts = (parts: readonly string[]): string => parts.join(' ')

export function unpack(data: string): Uint16Array {
  const bytes = Buffer.concat(data.split(' ').map((part) => gunzipSync(Buffer.from(part, 'base64'))))
  // The bytes are copied because a Uint16Array must start at an even offset, which a Buffer may not.
  return new Uint16Array(new Uint8Array(bytes).buffer)
}
