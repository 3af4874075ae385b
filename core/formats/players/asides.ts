import { readHeading } from './headings'
import { isOneWord } from './looks'
import { wordingOf } from './words'

/** Why a row is taken for something else than a player. */
export type Aside = 'title' | 'heading' | 'total' | 'note' | 'hidden'

export interface Row {
  /** From 1. */
  readonly row: number
  readonly cells: readonly string[]
  /** The player's name, or else the team's. */
  readonly name: string
  readonly isTeam: boolean
  /** It has a rating, a date of birth or an ID. */
  readonly hasFacts: boolean
  /** It has words where those belong. */
  readonly hasWordsForFacts: boolean
}

const MOST_WORDS = 7

const filledIn = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '')

/** "Total entries: 2", "Average rating" and "24 players", but not Peter Sum. */
function isTotal(text: string): boolean {
  const { meanings, unknown } = wordingOf(text)
  const counts = /^\d/.test(text) && (meanings.has('player') || meanings.has('entries') || meanings.has('team'))
  const hasOnlyNumbers = unknown.every((word) => /^\d+$/.test(word))
  const startsWithTotal = wordingOf(text.split(/[ :]/, 1)[0] ?? '').meanings.has('total')
  return hasOnlyNumbers ? meanings.has('total') || counts : startsWithTotal && /[:=]|\d$/.test(text)
}

/** A sentence, an address or the name of an event. */
export function isRemark(text: string): boolean {
  if (/^[#*=_~]{1,3} |^(\/\/|#|--)|[:©!@]|www\.|\d[./-]\d\d?[./-]\d|\d ?(\/|of|van|von|sur|de) ?\d/i.test(text))
    return true
  const words = text.split(' ').filter((word) => /\p{L}{3}/u.test(word))
  if (words.length > MOST_WORDS || (words.length > 2 && /\p{Ll}{4}\.$/u.test(text))) return true
  const { meanings, unknown } = wordingOf(text)
  const isAboutTheList =
    meanings.has('entries') && !text.includes(',') && (words.length !== 2 || unknown.length === 0 || /\d/.test(text))
  return meanings.has('event') || isAboutTheList || isTotal(text)
}

/** A header that a print repeats, its second row, or the units below it. */
function isHeading(row: Row, header: readonly string[] | undefined, isFirst: boolean): boolean {
  const filled = filledIn(row)
  if (filled.join() === header?.filter(Boolean).join()) return true
  if (row.hasFacts || filled.some((cell) => /\d{3}/.test(cell))) return false
  if (filled.every((cell) => /^[([].*[)\]]$/.test(cell))) return true
  const plain = filled.filter((cell) => /\p{L}/u.test(cell) && readHeading(cell).isPlain).length
  if (plain > 1 && plain * 2 > filled.length) return true
  // Headings in a language that we lack, or "text; points; dd/mm/yyyy".
  return (
    isFirst &&
    row.hasWordsForFacts &&
    (!header || row.name === '' || (/^[\p{Ll}([-]/u.test(row.name) && isOneWord(row.name)))
  )
}

/** How the names of a list are written, so that a line which is written otherwise stands out. */
interface Habits {
  readonly commas: boolean
  readonly capitals: boolean
  readonly digits: boolean
  readonly moreCells: boolean
}

const hasSmallWords = (name: string): boolean =>
  name.split(' ').filter((word) => /^\p{Ll}{2}/u.test(word) && !isOneWord(`${word} X`)).length > 1

function habitsOf(rows: readonly Row[]): Habits {
  const most = (has: (row: Row) => boolean): boolean => rows.filter(has).length * 2 > rows.length
  return {
    commas: most(({ name }) => name.includes(',')),
    capitals: most(({ name }) => !hasSmallWords(name)),
    digits: most(({ name }) => /\d/.test(name)),
    moreCells: most((row) => filledIn(row).length > 1),
  }
}

/** A row with nothing but a name is an unrated player, unless the text or its place says otherwise. */
function isLoneRemark(row: Row, habits: Habits, isApart: boolean, isAtTop: boolean): boolean {
  const { name } = row
  if (row.isTeam)
    return /[:©!]|\d[./-]\d\d?[./-]\d/.test(name) || (isAtTop && isRemark(name)) || (isApart && isRemark(name))
  if (isRemark(name) || (habits.capitals && hasSmallWords(name))) return true
  if (filledIn(row).length > 1) return false
  if (!habits.digits && /\d{4}|^\S+ \d+$|^[UO]-?\d+\b/.test(name)) return true
  const isUnlike = habits.commas && !name.includes(',')
  if (isAtTop && habits.moreCells && (isApart || isUnlike)) return true
  return isApart && (isUnlike || (habits.moreCells && name.split(' ').length > 3))
}

/** For each row below the header, whether it is a total, a remark or a heading, and no player. */
export function asidesOf(rows: readonly Row[], header: readonly string[] | undefined): (Aside | null)[] {
  const habits = habitsOf(rows)
  const isFull = (row: Row): boolean => row.hasFacts || filledIn(row).length > 1
  const [firstFull, lastFull] = [rows.findIndex(isFull), rows.findLastIndex(isFull)]
  const gaps = rows.flatMap(({ row }, index) => (index > 0 && row > (rows[index - 1]?.row ?? 0) + 1 ? [index] : []))
  // A list may have an empty line after every player.
  const [firstGap = -1, lastGap = rows.length] = gaps.length * 3 < rows.length + 3 ? [gaps[0], gaps.at(-1)] : []
  return rows.map((row, index) => {
    const isAtTop = !header && index < (firstFull < 0 ? Math.min(firstGap, 2) : firstFull)
    const isApart = isAtTop
      ? index < firstGap && firstGap <= Math.max(firstFull, 2)
      : index >= lastGap && lastGap > lastFull && rows.length - lastGap <= 4
    if (isTotal(row.name || (filledIn(row)[0] ?? '')) || (!/\p{L}/u.test(row.name) && isTotal(filledIn(row)[0] ?? '')))
      return 'total'
    if (isHeading(row, header, index === 0 || (!header && index === firstFull))) return 'heading'
    if (row.name === '' || row.hasFacts || !isLoneRemark(row, habits, isApart, isAtTop)) return null
    return isAtTop ? 'title' : 'note'
  })
}
