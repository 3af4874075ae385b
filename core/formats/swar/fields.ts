import { ONE_POINT, type Points } from '../../model/points'
import { ByteReader } from '../saved/byte-reader'
import type { Refuse } from '../saved/event'

/** Longer than anything that a tournament keeps. It stops a damaged name from filling every message about it. */
const LONGEST_TEXT = 1_000

/** Reads the kinds of field that a `.swar` file is made of. */
export class Fields extends ByteReader {
  readonly #text: string
  readonly refuse: Refuse

  /** `text` is the whole file in Windows-1252, which has a character for each byte. */
  constructor(bytes: Uint8Array, text: string, refuse: Refuse) {
    super(bytes, refuse)
    this.#text = text
    this.refuse = refuse
  }

  text(maxLength = LONGEST_TEXT): string {
    const { length } = this.bytes(this.int32())
    const start = this.offset - length
    return this.#text.slice(start, start + Math.min(length, maxLength)).trim()
  }

  texts(count: number): string[] {
    return Array.from({ length: count }, () => this.text())
  }

  flag(): boolean {
    return this.int32() !== 0
  }

  /** SWAR counts in quarter points. */
  points(): Points {
    return (this.int32() * ONE_POINT) / 4
  }

  skipNumbers(count: number): void {
    this.bytes(4 * count)
  }

  /** Whether the next field is the marker that opens this section. It is left unread. */
  isAt(section: string): boolean {
    const marker = `${String.fromCharCode(section.length)}\0\0\0${section}`
    return this.#text.slice(this.offset, this.offset + marker.length).toUpperCase() === marker
  }

  /** The file has no index, so these markers are the only proof that the fields before them were read right. */
  open(section: string): void {
    if (this.remaining >= 4 + section.length && !this.isAt(section)) {
      this.refuse({ code: 'saved-section-missing', section })
    }
    this.bytes(4 + section.length)
  }
}
