import { Buffer } from 'node:buffer'
import { gunzipSync, gzipSync } from 'node:zlib'

/** It needs no cutting into pieces: uncompressed, a slice of the largest field is a third of D1's 2 MB. */
export const pack = (seatings: Uint16Array): string =>
  gzipSync(new Uint8Array(seatings.buffer, seatings.byteOffset, seatings.byteLength)).toString('base64')

/** The bytes are copied because a Uint16Array must start at an even offset, which a Buffer may not. */
export const unpack = (data: string): Uint16Array =>
  new Uint16Array(new Uint8Array(gunzipSync(Buffer.from(data, 'base64'))).buffer)
