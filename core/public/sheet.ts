import type { Language } from '../../locales/languages'
import { byName } from '../alphabet'
import type { Board, ByeKind, Colour, Player, PlayerId, Team } from '../model'
import type { Points } from '../model/points'
import { isCalledOff } from '../tournament/boards'
import { leaverOnBoard } from '../tournament/leavers'
import { roundsByPlayer, totalPoints } from '../tournament/player-rounds'
import { type CalledOffBy, calledOffPlayers, matchesOf, type SheetMatch } from './matches'
import type { PublicRound, PublicTournament } from './model'
import { scoredThrough } from './progress'

/** As on the printed sheet: `12`, or `3.2` for the second board of match 3. */
export const labelOf = ({ number, match }: Board): string => (match ? `${match.number}.${match.board}` : `${number}`)

export interface SheetBoard {
  readonly board: Board
  readonly label: string
  readonly white: Player | null
  readonly black: Player | null
  /** The fixed table of either player, or the empty string. */
  readonly table: string
  /** Who has left the event while the game is open. Spectators are not told here whether it was an expulsion. */
  readonly withdrawn: Readonly<Record<Colour, boolean>>
}

/** Where one player is in a round. */
export type Place =
  | { readonly kind: 'board'; readonly row: SheetBoard; readonly colour: Colour; readonly opponent: Player | null }
  | { readonly kind: 'bye'; readonly bye: ByeKind }
  /** In the line-up of a match that was decided as a whole. */
  | { readonly kind: 'called-off'; readonly by: CalledOffBy }

/** Whether the player in this place has left while their game is open. */
export const hasWithdrawnFrom = (place: Place | undefined): boolean =>
  place?.kind === 'board' && place.row.withdrawn[place.colour]

/** A round as it hangs on the wall. */
export interface Sheet {
  readonly round: PublicRound
  /** Without the games that were called off. */
  readonly boards: readonly SheetBoard[]
  readonly byes: readonly { readonly player: Player; readonly kind: ByeKind }[]
  readonly matches: readonly SheetMatch[]
  readonly teamByes: readonly { readonly team: Team; readonly kind: ByeKind }[]
  /** Each rostered player's team. */
  readonly teams: ReadonlyMap<PlayerId, Team>
  /** Someone who is not in it was out of the event in this round. */
  readonly places: ReadonlyMap<PlayerId, Place>
  /** Before the round. Null where they say nothing: in round 1, in a round robin, or with results withheld. */
  readonly scores: ReadonlyMap<PlayerId, Points> | null
}

function scoresBefore(event: PublicTournament, round: PublicRound): Sheet['scores'] {
  const earlier = round.number - 1
  if (round.system !== 'swiss' || earlier === 0 || scoredThrough(event) < earlier) return null
  const histories = roundsByPlayer(event, event.rounds.slice(0, earlier))
  return new Map([...histories].map(([id, history]) => [id, totalPoints(history)]))
}

function drawUp(event: PublicTournament, round: PublicRound): Sheet {
  const players = new Map(event.players.map((player) => [player.id, player]))
  const seated = (id: PlayerId | null): Player | null => (id && players.get(id)) ?? null
  const boards = round.boards
    .filter((board) => !isCalledOff(round, board))
    .map((board): SheetBoard => {
      const [white, black] = [seated(board.white), seated(board.black)]
      const hasLeft = (player: Player | null): boolean => leaverOnBoard(event.teams, round, board, player) !== null
      const withdrawn = { white: hasLeft(white), black: hasLeft(black) }
      const table = white?.fixedTable || black?.fixedTable || ''
      return { board, label: labelOf(board), white, black, table, withdrawn }
    })
    .sort((a, b) => a.board.number - b.board.number)
  const byes = round.byes.flatMap(({ player: id, kind }) => {
    const player = seated(id)
    return player ? [{ player, kind }] : []
  })
  const places = new Map<PlayerId, Place>(byes.map(({ player, kind }) => [player.id, { kind: 'bye', bye: kind }]))
  for (const row of boards) {
    if (row.white) places.set(row.white.id, { kind: 'board', row, colour: 'white', opponent: row.black })
    if (row.black) places.set(row.black.id, { kind: 'board', row, colour: 'black', opponent: row.white })
  }
  for (const [id, by] of calledOffPlayers(round)) places.set(id, { kind: 'called-off', by })
  const teamByes = round.teamByes.flatMap(({ team: id, kind }) =>
    event.teams.filter((team) => team.id === id).map((team) => ({ team, kind })),
  )
  for (const { team, kind } of teamByes) {
    for (const id of team.roster) places.set(id, { kind: 'bye', bye: kind })
  }
  const teams = new Map(event.teams.flatMap((team) => team.roster.map((id) => [id, team] as const)))
  const matches = matchesOf(event, round)
  return { round, boards, byes, matches, teamByes, teams, places, scores: scoresBefore(event, round) }
}

const sheets = new WeakMap<PublicTournament, Map<number, Sheet>>()

/** Drawn up once, since every followed player asks for the same sheet. */
export function sheetOf(event: PublicTournament, round: PublicRound): Sheet {
  const known = sheets.get(event) ?? new Map<number, Sheet>()
  const sheet = known.get(round.number) ?? drawUp(event, round)
  sheets.set(event, known.set(round.number, sheet))
  return sheet
}

export function placesByName(
  event: PublicTournament,
  sheet: Sheet,
  language: Language,
): { player: Player; place: Place }[] {
  return byName(event.players, language).flatMap((player) => {
    const place = sheet.places.get(player.id)
    return place ? [{ player, place }] : []
  })
}
