import { readHeading } from './headings'
import { isPrefix } from './looks'
import { type EntryStatus, isLabel, isRemark, isTotal, statusIn } from './remarks'

/** Why a row is taken for something else than a player. */
type NoPlayer = 'title' | 'heading' | 'total' | 'note'

/** Why a row starts unticked: it is no player, or one whom the list itself sets aside. */
export type Aside = NoPlayer | 'hidden' | 'struck' | 'withdrawn'

export interface Row {
  /** From 1. */
  readonly row: number
  /** The cells that are not empty. */
  readonly filled: readonly string[]
  /** The player's name, or else the team's. */
  readonly name: string
  readonly isTeam: boolean
  /** It has a rating, a date of birth or an ID. */
  readonly hasFacts: boolean
  /** It has words where those belong. */
  readonly hasWordsForFacts: boolean
}

/** A header that a print repeats, its second row, or the units below it. */
function isHeading(row: Row, header: readonly string[] | undefined, isFirst: boolean): boolean {
  const { filled, name } = row
  if (filled.join() === header?.filter(Boolean).join()) return true
  if (row.hasFacts || filled.some((cell) => /\d{3}/.test(cell))) return false
  if (filled.every((cell) => /^[([].*[)\]]$/.test(cell))) return true
  const start = filled.slice(0, 10)
  const plain = start.filter((cell) => /\p{L}/u.test(cell) && readHeading(cell).isPlain).length
  if (plain > 1 && plain * 2 > start.length) return true
  // Headings in a language that we lack, or "text; points; dd/mm/yyyy".
  const isLikeAName = header
    ? /\p{Lu}|\p{L}[, ]+\p{L}/u.test(name)
    : /\p{Lu}.*[, ]\p{Lu}/u.test(name) && filled.length < 3
  return isFirst && row.hasWordsForFacts && !isLikeAName
}

/** How most rows of a list are written, so that a line which is written otherwise stands out. */
interface Habits {
  readonly commas: boolean
  readonly capitals: boolean
  readonly letters: boolean
  readonly digits: boolean
  readonly moreCells: boolean
}

/** "Good luck everyone", unlike "Jan van der Berg" or a name that was typed without any capital. */
const isSentence = (text: string): boolean =>
  /^\p{Lu}/u.test(text) && text.split(' ').filter((word) => /^\p{Ll}{2}/u.test(word) && !isPrefix(word)).length > 1

function habitsOf(rows: readonly Row[]): Habits {
  const half = (has: (row: Row) => boolean): boolean => rows.filter(has).length * 2 >= rows.length
  return {
    commas: half(({ name }) => name.includes(',')),
    capitals: half(({ name }) => !isSentence(name)),
    letters: half(({ name }) => /\p{L}/u.test(name)),
    digits: half(({ name }) => /\d/.test(name)),
    moreCells: half(({ filled }) => filled.length > 1),
  }
}

/** Where a row stands: above the first full row of a list without a header, or cut off at an end by an empty line. */
interface Place {
  readonly isAtTop: boolean
  readonly isApart: boolean
  readonly isAtAnEnd: boolean
}

/** A title or a footer has no more lines than this. */
const FEW_LINES = 4

const isFull = (row: Row): boolean => row.hasFacts || row.filled.length > 1

function placesIn(rows: readonly Row[], hasHeader: boolean): (index: number) => Place {
  const [firstFull, lastFull] = [rows.findIndex(isFull), rows.findLastIndex(isFull)]
  const gaps = rows.flatMap(({ row }, index) => (row - 1 > (rows[index - 1]?.row ?? row) ? [index] : []))
  // Empty lines say nothing where every player has one.
  const [firstGap = 0, lastGap = rows.length] = gaps.length * 3 < rows.length + 3 ? [gaps[0], gaps.at(-1)] : []
  const topEnd = hasHeader ? 0 : Math.min(firstFull < 0 ? firstGap : firstFull, FEW_LINES)
  const footStart = lastGap > lastFull && rows.length - lastGap <= FEW_LINES ? lastGap : rows.length
  return (index) => ({
    isAtTop: index < topEnd,
    isApart: index < topEnd ? index < firstGap && firstGap <= topEnd : index >= footStart,
    isAtAnEnd: index < Math.max(topEnd, 1) || index >= Math.min(footStart, rows.length - 1),
  })
}

/** A row with nothing but a name is an unrated player, unless the text or its place says otherwise. */
function isNote({ name, filled, isTeam }: Row, habits: Habits, { isAtTop, isApart, isAtAnEnd }: Place): boolean {
  if (name === '') return filled.length === 1
  if (isTeam)
    return (
      /[:©]|\d[./-]\d\d?[./-]\d/.test(name) ||
      ((isAtTop || isApart) && isRemark(name) && !isLabel(name) && !statusIn(name))
    )
  // A phone gives only the first word a capital, so "Maria jose garcia" in the midst of a list is a name.
  const readsAsSentence = habits.capitals && isSentence(name) && (isAtAnEnd || name.split(' ').length > 3)
  // A row that also has a school and an address is somebody's, however the name was typed.
  if (isRemark(name) || (readsAsSentence && filled.length < 3)) return true
  if (filled.length > 1) return false
  if (!habits.digits && /\d{4}|^\S+ \d+$|\b\d\d? \p{L}{3}/u.test(name)) return true
  const isUnlike = habits.commas && !name.includes(',')
  return isApart && (isUnlike || (isAtTop && habits.moreCells))
}

/** For each row below the header, whether it is a total, a remark or a heading, and no player. */
export function asidesOf(rows: readonly Row[], header: readonly string[] | undefined): (NoPlayer | null)[] {
  const habits = habitsOf(rows)
  const placeOf = placesIn(rows, header !== undefined)
  const firstFull = header ? 0 : rows.findIndex(isFull)
  return rows.map((row, index) => {
    const { name, filled } = row
    if (isTotal(name) || (!/\p{L}/u.test(name) && isTotal(filled[0] ?? ''))) return 'total'
    if (isHeading(row, header, index === firstFull)) return 'heading'
    if (habits.letters && /^\d+$/.test(name) && !row.hasFacts && !row.isTeam) return 'note'
    // In "Winter Open; 2026" the year passes for a rating.
    const couldBeTitle = !header && index === 0
    const isNoPlayer = row.hasFacts
      ? isLabel(name) || (couldBeTitle && isRemark(name))
      : isNote(row, habits, placeOf(index))
    if (!isNoPlayer) return null
    return couldBeTitle || placeOf(index).isAtTop ? 'title' : 'note'
  })
}

/** What a line such as "Waiting list" says of the rows below it, down to the next section. A title says nothing. */
export function statusesOf(rows: readonly Row[], asides: readonly (NoPlayer | null)[]): Map<number, EntryStatus> {
  const statuses = new Map<number, EntryStatus>()
  const firstPlayer = asides.indexOf(null)
  let status: EntryStatus | undefined
  for (const [index, { row, filled }] of rows.entries()) {
    const [text = ''] = filled
    if (!asides[index] && status) statuses.set(row, status)
    if (asides[index] && index > firstPlayer && (statusIn(text) || isLabel(text))) status = statusIn(text)
  }
  return statuses
}
