import { remembered } from '../../maps'
import type { Settings } from '../../model'
import { caseless, foldName } from '../../search'
import { isEmptyRow } from '../table'
import { isNameColumn, type List } from './columns'
import { headingsAt } from './header'
import { readHeading } from './headings'
import { cellsAt, shareOf } from './looks'
import { isLabel } from './remarks'
import { isNothing } from './values'
import { wordingOf } from './words'

/** What a festival's list says about who plays in which section. */

export interface NamedSection {
  readonly label: string
  readonly settings: Pick<Settings, 'name' | 'conditions'>
}

const MAX_TEXT = 200

function isWordForSection(word: string): boolean {
  const { meanings } = wordingOf(word)
  return meanings.has('sectionColumn') || meanings.has('groupColumn')
}

/** Equal for "A", "Group A" and "A-groep", and for "Girls U8", "U-08 girls" and "Under 8s girls". */
const keyOf = (text: string): string =>
  foldName(text)
    .replace(/\b(?:under|onder|unter|u) ?0?(\d+)(?: ?s\b)?/, ' u$1 ')
    .replace(/(?<=\b\p{L}) (?=\d)/u, '')
    .split(' ')
    .filter((word) => !isWordForSection(word))
    .sort()
    .join('')

/** "U1600" and "U12" mean the section with that limit, whatever its label. */
const limitsOf = ({ settings: { conditions } }: NamedSection): string[] =>
  [conditions.maxRating, conditions.maxAge].flatMap((max) => (max === null ? [] : `u${max + 1}`))

/**
 * Finds the section that a cell names. A form's choice may go on to explain it: "B (under 1800)". A limit can name
 * several, as "U12" does the boys' and the girls'.
 */
export function sectionFinder<Section extends NamedSection>(sections: readonly Section[]): (text: string) => Section[] {
  const known = sections.map((section) => ({
    section,
    exact: [section.label, section.settings.name].map(caseless),
    keys: [section.label, section.settings.name].map(keyOf).filter(Boolean),
    limits: limitsOf(section),
  }))
  const all = (kind: 'exact' | 'keys' | 'limits', wanted: string): Section[] =>
    known.flatMap((each) => (each[kind].includes(wanted) ? [each.section] : []))
  const named = (text: string): Section[] | undefined =>
    [all('exact', caseless(text)), all('keys', keyOf(text))].find((found) => found.length === 1)
  return remembered((cell: string) => {
    const text = cell.slice(0, MAX_TEXT)
    const [start = ''] = text.split(/ ?[(:]| [-–—] /)
    return named(text) ?? named(start) ?? all('limits', keyOf(start))
  })
}

/** The list with its column of sections, which the heading must suggest or every cell must show. */
export function withSectionColumn({ table, layout }: List, sections: readonly NamedSection[]): List {
  const { firstRow, columns } = layout
  const find = sectionFinder(sections)
  const headings = firstRow > 0 ? headingsAt(table, firstRow - 1, columns.length) : []
  const rows = table.slice(firstRow).filter((row) => !isEmptyRow(row))
  const scores = columns.map((column, at) => {
    const cells = cellsAt(rows, at)
    const { meanings } = readHeading(headings[at] ?? '')
    const share = isNameColumn(column) || cells.length === 0 ? 0 : shareOf(cells, (text) => find(text).length > 0)
    if (meanings.has('sectionColumn') && (column === null || share > 0)) return 2 + share
    if (meanings.has('groupColumn')) return share >= 0.5 ? 1 + share : 0
    // Start numbers and school years would pass for sections that are labelled 1, 2 and 3.
    const isFree = meanings.size === 0 && (column === null || firstRow === 0)
    return isFree && share >= 0.9 && cells.some((text) => /\p{L}/u.test(text)) ? share : 0
  })
  const best = Math.max(0, ...scores)
  return best > 0
    ? { table, layout: { firstRow, columns: columns.with(scores.indexOf(best), 'section') } }
    : { table, layout }
}

/** By row, the text that names its section: its own cell, or else a line such as "Group B" above it. */
export function sectionTexts(
  { table, layout }: List,
  rows: readonly { readonly row: number; readonly aside: string | null }[],
  sections: readonly NamedSection[],
): Map<number, string> {
  const find = sectionFinder(sections)
  const lineIn = (row: number): string => table[row - 1]?.find(Boolean) ?? ''
  const isLine = ({ row, aside }: (typeof rows)[number]): boolean =>
    (aside === 'title' || aside === 'note') && lineIn(row) !== ''
  // One such line at the top may be the name of the event, as "Open" is.
  const isParted = rows.some((each) => isLine(each) && each.aside === 'note' && find(lineIn(each.row))[0])
  let above = ''
  const texts = new Map<number, string>()
  for (const each of rows) {
    const line = lineIn(each.row)
    if (isParted && isLine(each) && (find(line)[0] || (each.aside === 'note' && isLabel(line)))) above = line
    const cell = table[each.row - 1]?.[layout.columns.indexOf('section')] ?? ''
    texts.set(each.row, isNothing(cell) ? above : cell)
  }
  return texts
}
