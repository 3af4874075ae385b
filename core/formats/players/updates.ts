import type { PlayerDetails } from '../../model'
import { foldName, nameKey, nameMatcher } from '../../search'
import { couldBeOne, directory, haveOneName, MOST_ALIKE, type Person, plainId, shareAnId } from './duplicates'

export type Detail = keyof PlayerDetails

export interface Change {
  readonly field: Detail
  readonly from: PlayerDetails[Detail]
  readonly to: PlayerDetails[Detail]
  /** False for a name that the list may merely spell its own way. */
  readonly isAdvised: boolean
}

/** Why a row may be somebody else than the entered player. */
type MatchDoubt = 'namesakes' | 'other-name' | 'other-details' | 'listed-twice'

/** What a row of a list would change about an entered player. */
export interface Update<Entered> {
  readonly row: number
  readonly player: Entered
  readonly changes: readonly Change[]
  readonly doubt: MatchDoubt | null
}

interface Row {
  readonly row: number
  readonly details: Person
}

const isSwapped = (one: string, other: string): boolean =>
  one.includes(',') && other.includes(',') && foldName(one) !== foldName(other)

/** With a middle name more, an initial, or the spelling of a passport. */
const areAlike = (one: string, other: string): boolean =>
  [one, other].every((name) => foldName(name).includes(' ')) && (nameMatcher(one)(other) || nameMatcher(other)(one))

function doubtAbout(listed: Person, player: PlayerDetails): MatchDoubt | null {
  if (shareAnId(listed, player)) {
    return haveOneName(listed, player) || areAlike(listed.name, player.name) ? null : 'other-name'
  }
  if (!couldBeOne(listed, player)) return 'other-details'
  // `Li, Wei` need not be `Wei, Li`.
  return isSwapped(listed.name, player.name) ? 'other-name' : null
}

const countOf = (pattern: RegExp, name: string): number => name.normalize().match(pattern)?.length ?? 0

/** Lists drop accents, shout surnames and type in lower case, and none of that is a correction. */
const isPlainer = (name: string, old: string): boolean =>
  countOf(/[^ -~]/gu, name) < countOf(/[^ -~]/gu, old) ||
  countOf(/\p{Lu}{2}/gu, name) > countOf(/\p{Lu}{2}/gu, old) ||
  name === name.toLowerCase()

function isNews(field: Detail, listed: Person, player: PlayerDetails): boolean {
  const [from, to] = [player[field], listed[field]]
  if (!to || to === from) return false
  if (field === 'birthDate') return !player.birthDate.startsWith(`${to}`)
  if (field === 'fideId' || field === 'nationalId') return plainId(listed[field]) !== plainId(player[field])
  // A form's `Anna Visser` says nothing new about `Visser, Anna`.
  const isReordered = player.name.includes(',') || foldName(listed.name) !== foldName(player.name)
  return field !== 'name' || listed.name.includes(',') || !(haveOneName(listed, player) && isReordered)
}

/** An empty cell erases nothing, and a year does not replace a date in that year. */
function changesTo(player: PlayerDetails, listed: Person): Change[] {
  const isBetterName = haveOneName(listed, player) && !isPlainer(listed.name, player.name)
  return (Object.keys(listed) as Detail[])
    .filter((field) => isNews(field, listed, player))
    .map((field) => ({
      field,
      from: player[field],
      to: listed[field] ?? null,
      isAdvised: field !== 'name' || isBetterName,
    }))
}

/** Who a row may be. An ID that fits the name settles it. */
function candidatesFor<Entered extends PlayerDetails>(
  { row, details }: Row,
  found: readonly Entered[],
): Update<Entered>[] {
  const all = found.map((player) => ({
    row,
    player,
    changes: changesTo(player, details),
    doubt: doubtAbout(details, player),
  }))
  const byId = all.filter(({ player }) => shareAnId(details, player))
  const fitting = (byId.length > 0 ? byId : all).filter(({ doubt }) => !doubt)
  if (fitting.length === 1) return fitting
  if (fitting.length > 0) return fitting.map((each) => ({ ...each, doubt: 'namesakes' }))
  // The ID is one player's and the name another's.
  return all.map((each) => ({ ...each, doubt: each.doubt ?? 'other-details' }))
}

/** `Keler` and `Keller`, or `Mai` and `Mia`: but for one or two letters in one place, the words are the same. */
function isSlip(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length)
  let [start, end] = [0, 0]
  while (start < shorter && one[start] === other[start]) start++
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++
  const [these = '', those = ''] = [one, other].map((word) => word.slice(start, word.length - end))
  const areSwapped = these.length === 2 && those === `${these[1]}${these[0]}`
  return shorter > 2 && !/\d/.test(these + those) && (areSwapped || Math.max(these.length, those.length) === 1)
}

/** Finds, among players whom no row names, those whose name a row may correct. */
function misspeltAmong<Entered extends PlayerDetails>(players: readonly Entered[]): (row: Row) => Update<Entered>[] {
  const wordsOf = (name: string): { word: string; others: string }[] =>
    nameKey(name)
      .split(' ')
      .map((word, at, words) => ({ word, others: words.toSpliced(at, 1).join(' ') }))
      .filter(({ others }) => others !== '')
  const byOthers = new Map<string, { word: string; player: Entered }[]>()
  for (const player of players) {
    for (const { word, others } of wordsOf(player.name)) {
      byOthers.set(others, [...(byOthers.get(others) ?? []), { word, player }].slice(0, MOST_ALIKE))
    }
  }
  return ({ row, details }) =>
    wordsOf(details.name)
      .flatMap(({ word, others }) => byOthers.get(others)?.filter((known) => isSlip(word, known.word)) ?? [])
      .filter(({ player }) => couldBeOne(details, player))
      .map(({ player }) => ({
        row,
        player,
        changes: changesTo(player, details).map((change) => ({ ...change, isAdvised: true })),
        doubt: 'other-name',
      }))
}

/** What the rows would change about those entered. A row in doubt has an update for each player that it may be. */
export function updatesIn<Entered extends PlayerDetails>(
  rows: readonly Row[],
  entered: readonly Entered[],
): Update<Entered>[] {
  const known = directory<Entered>()
  for (const player of entered) known.add(player)
  const named = rows.filter(({ details }) => details.name).map((row) => ({ row, found: known.lookUp(row.details) }))
  const listed = new Set(named.flatMap(({ found }) => found))
  const misspelt = misspeltAmong(entered.filter((player) => !listed.has(player)))
  const byRow = named.map(({ row, found }) => (found.length > 0 ? candidatesFor(row, found) : misspelt(row)))
  const sureRows = new Map<Entered, number>()
  for (const { player, doubt } of byRow.flat()) if (!doubt) sureRows.set(player, (sureRows.get(player) ?? 0) + 1)

  return byRow.flatMap((candidates) => {
    // A row that says just what is known of one namesake is that one.
    if (candidates.some(({ doubt, changes }) => doubt === 'namesakes' && changes.length === 0)) return []
    return candidates.flatMap((update): Update<Entered>[] => {
      const count = sureRows.get(update.player) ?? 0
      const isAnothers = update.doubt === 'other-details' && count > 0
      if (update.changes.length === 0 || isAnothers) return []
      return [!update.doubt && count > 1 ? { ...update, doubt: 'listed-twice' } : update]
    })
  })
}
