import { Buffer } from 'node:buffer'
import { gunzipSync, gzipSync } from 'node:zlib'

const bytesOf = (seatings: Uint16Array): Buffer =>
  Buffer.from(seatings.buffer, seatings.byteOffset, seatings.byteLength)

/** The bytes are copied because a Uint16Array must start at an even offset, which a Buffer may not. */
const seatingsIn = (bytes: Buffer): Uint16Array => new Uint16Array(new Uint8Array(bytes).buffer)

/** One pairing on its way from a consumer to the object. */
export const asText = (pairing: Uint16Array): string => bytesOf(pairing).toString('base64')

export const fromText = (text: string): Uint16Array => seatingsIn(Buffer.from(text, 'base64'))

/** It needs no cutting into pieces: uncompressed, a slice of the largest field is a third of D1's 2 MB. */
export const pack = (seatings: Uint16Array): string => gzipSync(bytesOf(seatings)).toString('base64')

export const unpack = (data: string): Uint16Array => seatingsIn(gunzipSync(Buffer.from(data, 'base64')))
