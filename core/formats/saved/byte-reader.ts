import type { Refuse } from './event'

/** Reads little-endian values in order. It refuses the file rather than read past the end. */
export class ByteReader {
  readonly #bytes: Uint8Array
  readonly #view: DataView
  readonly #refuse: Refuse
  #offset = 0

  constructor(bytes: Uint8Array, refuse: Refuse) {
    this.#bytes = bytes
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.#refuse = refuse
  }

  get offset(): number {
    return this.#offset
  }

  /** Goes to an offset that the file gives, or back to one that was read before. */
  seek(offset: number): void {
    this.#offset = 0
    this.#pass(offset)
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset
  }

  /** Moves on, and gives the offset at which it was. */
  #pass(length: number): number {
    const start = this.#offset
    if (length < 0) this.#refuse({ code: 'saved-layout-unknown', offset: start })
    if (length > this.remaining) this.#refuse({ code: 'saved-cut-short' })
    this.#offset += length
    return start
  }

  bytes(length: number): Uint8Array {
    return this.#bytes.subarray(this.#pass(length), this.#offset)
  }

  /** A record of a fixed length, to be read by the offsets within it. */
  record(length: number): DataView {
    return new DataView(this.#bytes.buffer, this.#bytes.byteOffset + this.#pass(length), length)
  }

  uint16(): number {
    return this.#view.getUint16(this.#pass(2), true)
  }

  int32(): number {
    return this.#view.getInt32(this.#pass(4), true)
  }
}
