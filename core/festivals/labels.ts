import { MAX_LABEL_LENGTH } from '../model/limits'
import { caseless } from '../search'

/** A section's label is its short name within the festival, such as "A" or "U12". */

const wordsOf = (name: string): string[] => name.split(/[\s:,|()]+/).filter((word) => /\P{Pd}/u.test(word))

const isSame = (one: string = '', other: string = ''): boolean => caseless(one) === caseless(other)

/** Never within a character. */
export const cutTo = (text: string, length: number): string =>
  text
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .trimEnd()

export const isLabelTaken = (label: string, labels: readonly string[]): boolean =>
  labels.some((other) => isSame(label, other))

/** What is left of a tournament's name without the words that it shares with all the others, at either end. */
function ownPart(name: string, others: readonly string[]): string {
  const words = wordsOf(name)
  const differsAt = (index: number): boolean =>
    others.some((other) => !isSame(wordsOf(other).at(index), words.at(index)))
  const first = words.findIndex((_, index) => differsAt(index))
  const last = words.findLastIndex((_, index) => differsAt(index - words.length))
  return first < 0 ? '' : words.slice(first, last + 1).join(' ')
}

/** "Winter Open 2027 – B" gives "B", beside "Winter Open 2027 – A" or in the festival "Winter Open 2027". */
export function labelFrom(name: string, festivalName: string, otherNames: readonly string[]): string {
  return cutTo(ownPart(name, otherNames) || ownPart(name, [festivalName]) || name, MAX_LABEL_LENGTH)
}

/** A list is dealt out by label, so no two are alike. */
export function freeLabel(wanted: string, taken: readonly string[]): string {
  let label = wanted
  for (let number = 2; isLabelTaken(label, taken); number++) label = `${cutTo(wanted, MAX_LABEL_LENGTH - 3)} ${number}`
  return label
}
