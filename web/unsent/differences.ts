import type { Colour, ParticipantId, Result, Tournament } from '../../core/model'
import { isFromPairing, type PrintedRound } from '../../core/tournament/printed-round'
import { roundOf } from '../../core/tournament/update'

/** A game or a match by name. An unfilled seat is the empty string. */
export interface Meeting {
  readonly white: string
  readonly black: string
  readonly result: Result | null
}

export interface Sides<Value> {
  readonly mine: Value
  readonly theirs: Value
}

interface DifferingPlace extends Sides<Meeting | undefined> {
  /** As on the sheet: a board, a match, or a board within a match such as `2.3`. */
  readonly label: string
}

export interface RoundDifference {
  readonly round: number
  /** Those who sit out on one side and are paired on the other. They are often the cause of all the rest. */
  readonly unpaired: Sides<readonly string[]>
  readonly places: readonly DifferingPlace[]
  /** Those whom the pairing left over on one side only. */
  readonly byes: Sides<readonly string[]>
  /** How many boards, or in a team event matches, both have alike. */
  readonly same: number
}

type Version = { readonly [Part in Exclude<keyof PrintedRound, 'number'>]: Readonly<PrintedRound[Part]> }

interface Place extends Readonly<Record<Colour, ParticipantId | null>> {
  readonly result?: Result | null
}

type NameOf = (id: ParticipantId | null) => string

const isSame = ({ mine, theirs }: Sides<Place | undefined>): boolean =>
  mine?.white === theirs?.white && mine?.black === theirs?.black

/** What the two have under each number, in order. */
function sideBySide<Item>(
  { mine, theirs }: Sides<readonly Item[]>,
  numberOf: (item: Item) => number,
): (Sides<Item | undefined> & { number: number })[] {
  const byNumber = (items: readonly Item[]): Map<number, Item> => new Map(items.map((item) => [numberOf(item), item]))
  const [left, right] = [byNumber(mine), byNumber(theirs)]
  return [...new Set([...left.keys(), ...right.keys()])]
    .sort((one, other) => one - other)
    .map((number) => ({ number, mine: left.get(number), theirs: right.get(number) }))
}

/** For each board or match, the rows that show how it differs. A match of the same teams differs by its line-ups. */
function placesOf({ mine, theirs }: Sides<Version>, nameOf: NameOf): DifferingPlace[][] {
  const meetingOf = (place: Place | undefined): Meeting | undefined =>
    place && { white: nameOf(place.white), black: nameOf(place.black), result: place.result ?? null }
  const rows = (label: string, both: Sides<Place | undefined>): DifferingPlace[] =>
    isSame(both) ? [] : [{ label, mine: meetingOf(both.mine), theirs: meetingOf(both.theirs) }]
  const matches = sideBySide({ mine: mine.matches, theirs: theirs.matches }, ({ number }) => number)
  if (matches.length === 0) {
    const boards = sideBySide({ mine: mine.boards, theirs: theirs.boards }, ({ number }) => number)
    return boards.map((both) => rows(`${both.number}`, both))
  }
  return matches.map((both) => {
    if (!isSame(both)) return rows(`${both.number}`, both)
    const boardsIn = ({ boards }: Version): Version['boards'] =>
      boards.filter(({ match }) => match?.number === both.number)
    const boards = sideBySide({ mine: boardsIn(mine), theirs: boardsIn(theirs) }, ({ match }) => match?.board ?? 0)
    return boards.flatMap((board) => rows(`${both.number}.${board.number}`, board))
  })
}

type IdsOf = (version: Version) => ParticipantId[]

const leftOverIn: IdsOf = ({ byes, teamByes }) => [
  ...byes.filter(isFromPairing).map(({ player }) => player),
  ...teamByes.filter(isFromPairing).map(({ team }) => team),
]

const pairedIn: IdsOf = (version) => {
  const places: readonly Place[] = version.matches.length > 0 ? version.matches : version.boards
  return [...places.flatMap(({ white, black }) => [white, black].filter((id) => id !== null)), ...leftOverIn(version)]
}

function namesOnlyIn({ mine, theirs }: Sides<Version>, idsOf: IdsOf, nameOf: NameOf): Sides<string[]> {
  function onlyIn(one: Version, other: Version): string[] {
    const shared = new Set(idsOf(other))
    return idsOf(one).flatMap((id) => (shared.has(id) ? [] : nameOf(id)))
  }
  return { mine: onlyIn(mine, theirs), theirs: onlyIn(theirs, mine) }
}

/** How a round on the wall differs from the server's. Someone whom the tournament no longer has is called `removed`. */
export function differenceIn(mine: PrintedRound, tournament: Tournament, removed: string): RoundDifference {
  const { players, teams, moves } = tournament
  const names = new Map([...moves.departures, ...players, ...teams].map(({ id, name }) => [id, name]))
  const nameOf: NameOf = (id) => (id ? (names.get(id) ?? removed) : '')
  // The server's schedule can be the shorter one.
  const theirs = roundOf(tournament, mine.number) ?? { boards: [], byes: [], matches: [], teamByes: [] }
  const places = placesOf({ mine, theirs }, nameOf)
  const onlyIn = (idsOf: IdsOf): Sides<string[]> => namesOnlyIn({ mine, theirs }, idsOf, nameOf)
  const paired = onlyIn(pairedIn)
  return {
    round: mine.number,
    unpaired: { mine: paired.theirs, theirs: paired.mine },
    places: places.flat(),
    byes: onlyIn(leftOverIn),
    same: places.filter(({ length }) => length === 0).length,
  }
}
