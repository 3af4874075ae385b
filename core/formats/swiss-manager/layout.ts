import { ByteReader } from '../saved/byte-reader'
import type { Refuse } from '../saved/event'
import { webApis } from '../web-apis'

/** Swiss-Manager publishes no specification. This layout was found in real files; docs/importing.md says in which. */

const SECTIONS = { event: 0x93, settings: 0x95, rounds: 0xa3, players: 0xa5, pairings: 0xb3, index: 0xd3, end: 0xe3 }

/** These may stand between the pairings and the index, and hold nothing that is needed. */
const SKIPPED_SECTIONS = [0xb5, 0xc3, 0xc5]

/** A section starts with its own byte, and then these. */
const MARKER_TAIL = [0xff, 0x89, 0x44]

const MARKER_BYTES = 4
const HEADER_BYTES = 104
const EVENT_TEXTS = 132
/** The part of the settings that is read. The rest is passed over by way of the index. */
const SETTINGS_BYTES = 0x59
const PAIRING_BYTES = 21

const PLANNED_ROUNDS_AT = 0x00
const PLAYER_COUNT_AT = 0x13
const PAIRING_COUNT_AT = 6

/** The event, a round and a player each have some texts, and then numbers at fixed offsets. */
export interface Item {
  readonly texts: readonly string[]
  readonly numbers: DataView
}

export interface Pairing {
  readonly white: number
  readonly black: number
  readonly result: number
}

export interface Sections {
  readonly players: readonly Item[]
  readonly rounds: readonly (Item & { readonly pairings: readonly Pairing[] })[]
}

const hasMarker = (bytes: Uint8Array, offset: number, section: number): boolean =>
  bytes[offset] === section && MARKER_TAIL.every((byte, index) => bytes[offset + 1 + index] === byte)

export const isSwissManager = (bytes: Uint8Array): boolean => hasMarker(bytes, 0, SECTIONS.event)

/** Reads a file's sections in order, and refuses it unless each ends exactly where the next begins. */
export class SectionReader {
  readonly #bytes: Uint8Array
  readonly #refuse: Refuse
  readonly #reader: ByteReader
  readonly #decoder = new webApis.TextDecoder('utf-16le')

  constructor(bytes: Uint8Array, refuse: Refuse) {
    this.#bytes = bytes
    this.#refuse = refuse
    this.#reader = new ByteReader(bytes, refuse)
  }

  #expect(holds: boolean): void {
    if (!holds) this.#refuse({ code: 'saved-layout-unknown', offset: this.#reader.offset })
  }

  #enter(section: number, start = this.#reader.offset): void {
    this.#expect(start === this.#reader.offset && hasMarker(this.#bytes, start, section))
    this.#reader.bytes(MARKER_BYTES)
  }

  #texts(count: number): string[] {
    return Array.from({ length: count }, () => {
      const length = this.#reader.uint16()
      return length === 0 ? '' : this.#decoder.decode(this.#reader.bytes(2 * length))
    })
  }

  #items(count: number, texts: number, numberBytes: number): Item[] {
    return Array.from({ length: count }, () => ({
      texts: this.#texts(texts),
      numbers: this.#reader.record(numberBytes),
    }))
  }

  #pairing(): Pairing {
    const record = this.#reader.record(PAIRING_BYTES)
    return { white: record.getUint16(0, true), black: record.getUint16(2, true), result: record.getUint16(4, true) }
  }

  #lastMarker(section: number, before: number): number {
    const offset = this.#bytes.subarray(0, before).findLastIndex((_, at) => hasMarker(this.#bytes, at, section))
    return offset === -1 ? this.#refuse({ code: 'saved-cut-short' }) : offset
  }

  /** The texts about the event, and its settings. */
  event(): Item {
    this.#lastMarker(SECTIONS.end, this.#bytes.length)
    this.#enter(SECTIONS.event)
    this.#reader.bytes(HEADER_BYTES)
    const texts = this.#texts(EVENT_TEXTS)
    this.#enter(SECTIONS.settings)
    return { texts, numbers: this.#reader.record(SETTINGS_BYTES) }
  }

  /** All that follows the event, which says how many rounds and players there are. */
  rest({ numbers: settings }: Item): Sections {
    const reader = this.#reader
    const settingsEnd = reader.offset
    const index = this.#lastMarker(SECTIONS.index, this.#lastMarker(SECTIONS.end, this.#bytes.length))
    reader.seek(index + MARKER_BYTES)
    const [roundsAt, playersAt, pairingsAt] = [reader.int32(), reader.int32(), reader.int32()]
    this.#expect(roundsAt >= settingsEnd && roundsAt < index)
    reader.seek(roundsAt)
    this.#enter(SECTIONS.rounds)
    const planned = this.#items(settings.getUint16(PLANNED_ROUNDS_AT, true), 16, 76)
    this.#enter(SECTIONS.players, playersAt)
    const players = this.#items(settings.getUint16(PLAYER_COUNT_AT, true), 30, 110)
    this.#enter(SECTIONS.pairings, pairingsAt)
    const rounds = planned.map((round) => ({
      ...round,
      pairings: Array.from({ length: round.numbers.getUint16(PAIRING_COUNT_AT, true) }, () => this.#pairing()),
    }))
    const end = reader.offset
    this.#expect(end === index || (end < index && SKIPPED_SECTIONS.some((each) => hasMarker(this.#bytes, end, each))))
    return { players, rounds }
  }
}
