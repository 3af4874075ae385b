import type { Language } from '../../locales/languages'
import { byName } from '../alphabet'
import { rememberedPer } from '../maps'
import type { Board, ByeKind, Colour, Player, PlayerId, Round, Team, Tournament } from '../model'
import { isCalledOff, isEmptyBoard } from '../tournament/boards'
import { leaverOnBoard } from '../tournament/leavers'
import { teamsByPlayer } from '../tournament/teams'
import { type CalledOffBy, calledOffPlayers, matchesOf, type SheetMatch } from './matches'
import { type PlayerPoints, pointsBefore } from './points-before'

export interface SheetBoard {
  readonly board: Board
  /** `12`, or `3.2` for the second board of match 3. */
  readonly label: string
  readonly white: Player | null
  readonly black: Player | null
  /** Where the game is played if either player has a fixed table, and White's if both do. Otherwise empty. */
  readonly table: string
  /** Who has left the event while the game is open. It does not say whether that was an expulsion. */
  readonly withdrawn: Readonly<Record<Colour, boolean>>
  /** Its match was decided as a whole before it had a result. */
  readonly calledOff: boolean
}

/** Where one player is in a round. */
export type Place =
  | { readonly kind: 'board'; readonly row: SheetBoard; readonly colour: Colour; readonly opponent: Player | null }
  | { readonly kind: 'bye'; readonly bye: ByeKind }
  /** In the line-up of a match that was decided as a whole. */
  | { readonly kind: 'called-off'; readonly by: CalledOffBy }

/** A round as it hangs on the wall. */
export interface Sheet {
  readonly tournament: Tournament
  readonly round: Round
  /** By number, without the games that were called off and the empty boards that the arbiter has hidden. */
  readonly boards: readonly SheetBoard[]
  /** With those too, for the desk and for a match's own form. */
  readonly allBoards: readonly SheetBoard[]
  readonly byes: readonly { readonly player: Player; readonly kind: ByeKind }[]
  readonly matches: readonly SheetMatch[]
  readonly teamByes: readonly { readonly team: Team; readonly kind: ByeKind }[]
  /** Each rostered player's team. */
  readonly teams: ReadonlyMap<PlayerId, Team>
  /** Someone who is not in it has no part in this round. */
  readonly places: ReadonlyMap<PlayerId, Place>
  /** The players' points before the round. Null where the sheet shows none. */
  readonly scores: PlayerPoints | null
}

const byId = rememberedPer(
  (players: readonly Player[]) => new Map<PlayerId | null, Player>(players.map((player) => [player.id, player])),
)

function sheetBoard({ players, teams }: Tournament, round: Round, board: Board): SheetBoard {
  const { number, match } = board
  const [white, black] = [byId(players).get(board.white) ?? null, byId(players).get(board.black) ?? null]
  const hasWithdrawn = (player: Player | null): boolean => leaverOnBoard(teams, round, board, player) !== null
  return {
    board,
    label: match ? `${match.number}.${match.board}` : `${number}`,
    white,
    black,
    table: white?.fixedTable || black?.fixedTable || '',
    withdrawn: { white: hasWithdrawn(white), black: hasWithdrawn(black) },
    calledOff: isCalledOff(round, board),
  }
}

function placesOf(
  round: Round,
  { boards, byes, teamByes }: Pick<Sheet, 'boards' | 'byes' | 'teamByes'>,
): Sheet['places'] {
  const places = new Map<PlayerId, Place>(byes.map(({ player, kind }) => [player.id, { kind: 'bye', bye: kind }]))
  for (const row of boards) {
    if (row.white) places.set(row.white.id, { kind: 'board', row, colour: 'white', opponent: row.black })
    if (row.black) places.set(row.black.id, { kind: 'board', row, colour: 'black', opponent: row.white })
  }
  for (const [id, by] of calledOffPlayers(round)) places.set(id, { kind: 'called-off', by })
  for (const { team, kind } of teamByes) {
    for (const id of team.roster) places.set(id, { kind: 'bye', bye: kind })
  }
  return places
}

type Seated = Pick<Sheet, 'boards' | 'allBoards' | 'byes' | 'teamByes' | 'places'>

function seatedIn(tournament: Tournament, round: Round): Seated {
  const allBoards = round.boards
    .map((board) => sheetBoard(tournament, round, board))
    .sort((one, other) => one.board.number - other.board.number)
  const boards = allBoards.filter(({ board, calledOff }) => !calledOff && !(board.hidden && isEmptyBoard(board)))
  const byes = round.byes.flatMap(({ player: id, kind }) => {
    const player = byId(tournament.players).get(id)
    return player ? [{ player, kind }] : []
  })
  const teamByes = round.teamByes.flatMap(({ team: id, kind }) =>
    tournament.teams.filter((team) => team.id === id).map((team) => ({ team, kind })),
  )
  return { boards, allBoards, byes, teamByes, places: placesOf(round, { boards, byes, teamByes }) }
}

const drawUp = (tournament: Tournament, round: Round): Sheet => ({
  tournament,
  round,
  ...seatedIn(tournament, round),
  matches: matchesOf(tournament, round),
  teams: teamsByPlayer(tournament.teams),
  scores: pointsBefore(tournament, round),
})

/** One player's entry in the sheet's `places`, for a page that needs it of many rounds and nothing else of them. */
export function placeIn(tournament: Tournament, round: Round, id: PlayerId): Place | undefined {
  const boards = round.boards.filter(({ white, black }) => white === id || black === id)
  const byes = round.byes.filter(({ player }) => player === id)
  return seatedIn(tournament, { ...round, boards, byes }).places.get(id)
}

const sheetsOf = rememberedPer((tournament: Tournament) => rememberedPer((round: Round) => drawUp(tournament, round)))

/** Drawn up once for each state of the tournament, since every followed player asks for the same sheet. */
export const roundSheet = (tournament: Tournament, round: Round): Sheet => sheetsOf(tournament)(round)

/** Whether the player in this place has left while their game is open. */
export const hasWithdrawnFrom = (place: Place | undefined): boolean =>
  place?.kind === 'board' && place.row.withdrawn[place.colour]

export const inMatch = (boards: readonly SheetBoard[], { match }: SheetMatch): SheetBoard[] =>
  boards.filter(({ board }) => board.match?.number === match.number)

export function placesByName({ tournament, places }: Sheet, language: Language): { player: Player; place: Place }[] {
  return byName(tournament.players, language).flatMap((player) => {
    const place = places.get(player.id)
    return place ? [{ player, place }] : []
  })
}
