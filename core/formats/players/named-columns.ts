import { foldName } from '../../search'
import { readTitle } from '../person'
import type { Table } from '../table'
import type { Columns, PlayerColumn } from './columns'
import { type Heading, type Role, readHeading } from './headings'
import * as looks from './looks'
import { readFederation, sexReader } from './values'

/** Which column is which, from the headings, with the cells below them as a check. */

interface Claim extends Heading {
  readonly at: number
  readonly role: Role
  readonly cells: readonly string[]
}

const NAME_ROLES: readonly Role[] = ['name', 'wholeName', 'surname', 'firstName']

/** The share of the cells that suit a role. */
function fitOf(role: Role, cells: readonly string[], thisYear: number): number {
  const tests: Partial<Record<Role, (text: string) => boolean>> = {
    namePrefix: (text) => looks.isPrefix(text) || /^['’]?\p{Ll}/u.test(text),
    fideRating: looks.isRating,
    nationalRating: looks.isRating,
    estimatedRating: looks.isRating,
    title: (text) => readTitle(text) !== null,
    sex: (text) => readSex(text) !== undefined,
    federation: (text) => readFederation(text) !== undefined,
    birthDate: (text) => looks.isDate(text) || looks.isYear(text, thisYear),
    fideId: looks.isFideId,
    nationalId: (text) => /\d{3}/.test(text),
  }
  const readSex = sexReader(cells)
  return looks.shareOf(cells, tests[role] ?? looks.isWords)
}

/** A plain heading holds even over cells that make no sense, so that each of those is pointed out. These do not. */
function isMisleading({ roles, meanings }: Heading, cells: readonly string[]): boolean {
  const [role = ''] = roles
  if (looks.mostly(cells, looks.isYesOrNo) && role !== 'sex') return true
  // "Title" and "Prefix" over Mr and Mrs, and "Year" over school years.
  if (['title', 'namePrefix', 'federation'].includes(role) || roles.length > 1 || meanings.has('grade')) return true
  if (role === 'birthDate') return !meanings.has('birth')
  if (meanings.has('standard') && !meanings.has('rating')) return true
  if (role === 'nationalId') return !meanings.has('number')
  // "Ranking" over 1, 2, 3 and "Player" over start numbers.
  return (role.endsWith('Rating') || role === 'name') && looks.mostly(cells, (text) => /^\d\d?$/.test(text))
}

/** "Boy or girl?" and the like. Single letters could be sizes or groups. */
function holdsSexes(cells: readonly string[]): boolean {
  const read = sexReader(cells)
  return cells.length > 0 && cells.every((text) => text.length > 2 && read(text) !== undefined)
}

function claimOf(text: string, at: number, rows: Table, thisYear: number): Claim[] {
  const cells = looks.cellsAt(rows, at)
  // Chess-Results puts no heading over the titles.
  const heading = readHeading(text === '' && cells.some((cell) => cell.length > 1) ? 'Title' : text)
  const fitting = heading.roles.find((role) => fitOf(role, cells, thisYear) >= (role === 'title' ? 0.7 : 0.5))
  const holdsAnyway = heading.isPlain && (cells.length === 0 || !isMisleading(heading, cells))
  const byCells = !heading.isPlain && !heading.meanings.has('other') && holdsSexes(cells) ? 'sex' : undefined
  const role = fitting ?? (holdsAnyway ? heading.roles[0] : byCells)
  return role ? [{ ...heading, at, role, cells }] : []
}

/** The best claim on a role first. Each of these counts for more than those after it. */
function strengthOf({ role, cells, meanings, isPlain }: Claim, rows: number): number {
  const merits = [
    cells.length > 0 || meanings.has('fide'),
    NAME_ROLES.includes(role) && meanings.has('player'),
    NAME_ROLES.includes(role) && cells.length * 2 > rows,
    !meanings.has('tempo') && !meanings.has('initials'),
    meanings.has('fide'),
    isPlain,
    meanings.has('birth') || role === 'wholeName',
    meanings.has('elo') || meanings.has('club') || looks.mostly(cells, looks.isDate),
    meanings.has('year'),
  ]
  return merits.reduce((sum, merit) => sum * 2 + Number(merit), 0)
}

const holdsFullNames = ({ cells }: Claim): boolean => looks.shareOf(cells, looks.isOneWord) < 0.3

/** A form that asks for the player's name as well as "Your name" is filled in by a parent. */
function aboutThePlayer(claims: readonly Claim[]): readonly Claim[] {
  const said = claims.filter(({ meanings, cells }) => meanings.has('player') && cells.length > 0)
  if (said.length === 0) return claims
  const isSaidInFull = said.length > 1 || said.some((claim) => claim.role !== 'firstName' && holdsFullNames(claim))
  const others = claims.filter((claim) => !said.includes(claim))
  const hasOther = (wanted: Role): boolean => others.some(({ role }) => role === wanted)
  if (isSaidInFull || (hasOther('firstName') && hasOther('surname'))) return said
  // What is left may be the missing part of the player's name.
  const isPart = (claim: Claim): boolean => ['firstName', 'surname'].includes(claim.role) || !holdsFullNames(claim)
  return [...said, ...others.filter(isPart)]
}

/** "Name" beside "Surname" is the first name, and beside "First name" the surname, unless it holds both. */
function nameColumns(claims: readonly Claim[], rows: Table): [Claim | undefined, PlayerColumn][] {
  const surname = claims.find(({ role }) => role === 'surname')
  const first = claims.find(({ role }) => role === 'firstName')
  const plain = claims.find(({ role }) => role === 'name' || role === 'wholeName')
  const part = [surname, first].find((claim) => claim?.cells.length) ?? surname ?? first
  const hasParts = surname && first && (surname.cells.length > 0 || !plain)
  if (!plain || hasParts)
    return [
      [surname, 'name'],
      [first, 'firstName'],
    ]
  if (!part) return [[plain, 'name']]
  const wordsAt = (row: readonly string[], { at }: Claim): string => ` ${foldName(row[at] ?? '')} `
  const repeats = rows.filter((row) => row[part.at] && wordsAt(row, plain).includes(wordsAt(row, part))).length
  const isSeldomFilled = part.cells.length * 2 < plain.cells.length
  const isWhole =
    repeats > part.cells.length * 0.3 || (holdsFullNames(plain) && (plain.role === 'wholeName' || isSeldomFilled))
  if (isWhole) return [[plain, 'name']]
  return part === surname
    ? [
        [part, 'name'],
        [plain, 'firstName'],
      ]
    : [
        [plain, 'name'],
        [part, 'firstName'],
      ]
}

/** "Standard" or "Regular" and "Quick" beside a membership number are that federation's, as in England and the USA. */
function withMembersRatings(claims: Claim[]): Claim[] {
  const namesNoList = ({ role, meanings }: Claim): boolean =>
    role === 'fideRating' && !meanings.has('fide') && !meanings.has('elo')
  const areNational =
    claims.some(({ role }) => role === 'nationalId') &&
    claims.some((claim) => namesNoList(claim) && claim.meanings.has('standard'))
  return claims.map((claim) => (areNational && namesNoList(claim) ? { ...claim, role: 'nationalRating' } : claim))
}

export function columnsByHeadings(headings: readonly string[], rows: Table, thisYear: number): Columns {
  const claims = withMembersRatings(headings.flatMap((text, at) => claimOf(text, at, rows, thisYear))).sort(
    (one, other) => strengthOf(other, rows.length) - strengthOf(one, rows.length),
  )
  const columns: (PlayerColumn | null)[] = headings.map(() => null)
  const take = (claim: Claim | undefined, column: PlayerColumn): void => {
    if (claim && !columns.includes(column)) columns[claim.at] ??= column
  }
  const names = claims.filter(({ role }) => NAME_ROLES.includes(role))
  for (const [claim, column] of nameColumns(aboutThePlayer(names), rows)) take(claim, column)
  for (const claim of claims) if (!names.includes(claim)) take(claim, claim.role as PlayerColumn)
  // "Rating" beside "FIDE rating" or "Elo" is the national one.
  const saysOnlyRating = ({ role, meanings }: Claim): boolean =>
    role === 'fideRating' && !meanings.has('fide') && !meanings.has('tempo')
  const fide = claims.find(({ at }) => columns[at] === 'fideRating')
  if (fide?.meanings.has('fide') || fide?.meanings.has('elo')) {
    for (const claim of claims.filter(saysOnlyRating)) take(claim, 'nationalRating')
  }
  return columns
}
