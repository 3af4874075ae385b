import anyAscii from 'any-ascii'
import type { ParticipantId, Tournament } from '../../../model'
import { type Points, toDecimal } from '../../../model/points'
import { PASSPORT } from '../../../search'
import { oneLine } from '../../person'

/**
 * `trf26` and `trf16` are rating reports and hold records only. A `copy` adds the notes. `itdx` carries a running
 * event to another program. `engine` is `itdx` for a pairing engine: an open game has the value it is paired with.
 */
export const TRF_VARIANTS = ['trf26', 'trf16', 'copy', 'itdx', 'engine'] as const
export type TrfVariant = (typeof TRF_VARIANTS)[number]

export interface Source {
  /** With the results that this variant states. */
  readonly tournament: Tournament
  readonly original: Tournament
  readonly variant: TrfVariant
  /** Whether the file is for pairing on, and not for rating. */
  readonly forPairing: boolean
  /** A starting rank or a team's number. */
  numberOf(id: ParticipantId | null): number
}

/** Spelled out, as in `:slight_smile:`, these would take the room of the name. */
const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F/gu

/** A word with an ə is Azerbaijani, and FIDE's list has Məmmədov as Mammadov. */
function asInPassport(word: string): string {
  if (!/ə/i.test(word)) return word
  const respelled = Array.from(word, (letter) => {
    const plain = PASSPORT[letter.toLowerCase()] ?? letter
    return letter === letter.toLowerCase() ? plain : plain.charAt(0).toUpperCase() + plain.slice(1)
  }).join('')
  return word === word.toUpperCase() ? respelled.toUpperCase() : respelled
}

/**
 * Text that cannot start a record, nor shift a column in a program that counts bytes. It never becomes empty, since a
 * blank field says that there is none.
 */
export function asciiLine(text: string): string {
  const line = oneLine(text)
  const words = line.replace(EMOJI, '').replace(/\p{L}+/gu, asInPassport)
  return line && (oneLine(anyAscii(words)) || oneLine(anyAscii(line)) || '?')
}

export const left = (text: string, width: number): string => text.slice(0, width).padEnd(width)

export const right = (value: string | number, width: number): string => String(value).padStart(width).slice(0, width)

/** One decimal, or two where the points need them; fewer where the columns run out. */
export function decimal(points: Points, width = 4): string {
  const spellings = [points % 10 === 0 ? 1 : 2, 1, 0].map((digits) => toDecimal(points).toFixed(digits))
  return right(spellings.find((text) => text.length <= width) ?? '', width)
}

/** Fields stand one blank apart. */
export const record = (...fields: readonly string[]): string => fields.join(' ').trimEnd()

export const ranks = (numbers: readonly number[]): string[] => numbers.map((number) => right(number, 4))
