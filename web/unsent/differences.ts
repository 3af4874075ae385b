import type { Board, ByeKind, Match, ParticipantId, Result, Round, Tournament } from '../../core/model'
import { newRound } from '../../core/model/defaults'
import { isLeftOver } from '../../core/tournament/boards'
import { boardsOfMatch } from '../../core/tournament/matches'
import { playersOn } from '../../core/tournament/seating'
import { roundOf } from '../../core/tournament/update'

/** A game or a match by name. An unfilled seat is the empty string. */
export interface Meeting {
  readonly white: string
  readonly black: string
  readonly result: Result | null
}

interface Sides<Value> {
  readonly mine: Value
  readonly theirs: Value
}

export interface DifferingPlace extends Sides<Meeting | undefined> {
  /** As on the sheet: a board, a match, or a board within a match such as `2.3`. */
  readonly label: string
}

export interface DifferingByes extends Sides<readonly string[]> {
  /** `unpaired` is for those who sit out on one side and are paired on the other. */
  readonly kind: 'pairing-allocated' | 'rest' | 'unpaired'
}

export interface RoundDifference {
  readonly round: number
  readonly places: readonly DifferingPlace[]
  readonly byes: readonly DifferingByes[]
  /** How many boards, or in a team event matches, both have alike. */
  readonly same: number
}

interface Version {
  readonly round: Round
  nameOf(id: ParticipantId | null): string
}

type Place = Board | Match

const meetingOf = ({ nameOf }: Version, place: Place | undefined): Meeting | undefined =>
  place && { white: nameOf(place.white), black: nameOf(place.black), result: 'result' in place ? place.result : null }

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
function placesOf({ mine, theirs }: Sides<Version>): DifferingPlace[][] {
  const rows = (label: string, both: Sides<Place | undefined>): DifferingPlace[] =>
    isSame(both) ? [] : [{ label, mine: meetingOf(mine, both.mine), theirs: meetingOf(theirs, both.theirs) }]
  const matches = sideBySide({ mine: mine.round.matches, theirs: theirs.round.matches }, ({ number }) => number)
  if (matches.length === 0) {
    const boards = sideBySide({ mine: mine.round.boards, theirs: theirs.round.boards }, ({ number }) => number)
    return boards.map((both) => rows(`${both.number}`, both))
  }
  return matches.map((both) => {
    if (!both.mine || !both.theirs || !isSame(both)) return rows(`${both.number}`, both)
    const boards = { mine: boardsOfMatch(mine.round, both.mine), theirs: boardsOfMatch(theirs.round, both.theirs) }
    return sideBySide(boards, ({ match }) => match?.board ?? 0).flatMap((board) =>
      rows(`${both.number}.${board.number}`, board),
    )
  })
}

const withBye = ({ byes, teamByes }: Round, fits: (kind: ByeKind) => boolean): ParticipantId[] => [
  ...byes.filter(({ kind }) => fits(kind)).map(({ player }) => player),
  ...teamByes.filter(({ kind }) => fits(kind)).map(({ team }) => team),
]

function pairedIn(round: Round): ParticipantId[] {
  const { matches, boards } = round
  const seated = matches.length > 0 ? matches.flatMap(({ white, black }) => [white, black]) : boards.flatMap(playersOn)
  return [...seated, ...withBye(round, isLeftOver)]
}

function byesOf({ mine, theirs }: Sides<Version>): DifferingByes[] {
  function onlyIn(one: Version, other: Version, idsOf: (round: Round) => ParticipantId[]): string[] {
    const shared = new Set(idsOf(other.round))
    return idsOf(one.round).flatMap((id) => (shared.has(id) ? [] : one.nameOf(id)))
  }
  const leftOver = (['pairing-allocated', 'rest'] as const).map((kind) => {
    const idsOf = (round: Round): ParticipantId[] => withBye(round, (each) => each === kind)
    return { kind, mine: onlyIn(mine, theirs, idsOf), theirs: onlyIn(theirs, mine, idsOf) }
  })
  const sittingOut = {
    kind: 'unpaired',
    mine: onlyIn(theirs, mine, pairedIn),
    theirs: onlyIn(mine, theirs, pairedIn),
  } as const
  return [...leftOver, sittingOut].filter((row) => row.mine.length + row.theirs.length > 0)
}

function versionOf(tournament: Tournament, number: number): Version {
  const names = new Map<ParticipantId | null, string>(
    [...tournament.players, ...tournament.teams].map(({ id, name }) => [id, name]),
  )
  // A schedule can be shorter on one side.
  const round = roundOf(tournament, number) ?? newRound({ number, system: tournament.settings.system, origin: 'hand' })
  return { round, nameOf: (id) => names.get(id) ?? '' }
}

/** How a round on the wall differs from the server's. */
export function differenceIn(mine: Tournament, theirs: Tournament, round: number): RoundDifference {
  const versions = { mine: versionOf(mine, round), theirs: versionOf(theirs, round) }
  const places = placesOf(versions)
  return {
    round,
    places: places.flat(),
    byes: byesOf(versions),
    same: places.filter(({ length }) => length === 0).length,
  }
}
