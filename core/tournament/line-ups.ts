import {
  type Board,
  type Colour,
  type Match,
  opposite,
  type Pairs,
  type Player,
  type PlayerId,
  type Result,
  type Round,
  type Seating,
  type Settings,
  type Team,
  type TeamBye,
  type TeamId,
  type Tournament,
} from '../model'
import { boardsOfMatch } from './matches'
import { rosterOf } from './teams'
import { playersById } from './update'

/** From board 1 down. A team that is short leaves its lowest boards unfilled. */
export type LineUps = Record<Colour, readonly (PlayerId | null)[]>

export const isAvailable = (player: Player, round: number): boolean =>
  player.status === 'active' && !player.absences.some((absence) => absence.round === round)

/** The top of the roster, with reserves moving up for whoever cannot play. */
export function usualLineUp(
  team: Team,
  round: number,
  players: ReadonlyMap<PlayerId, Player>,
  boards: number,
): PlayerId[] {
  const available = rosterOf(team, players).filter((player) => isAvailable(player, round))
  return available.slice(0, boards).map(({ id }) => id)
}

/** The colour on a board, from 1, of the team that has `side` on board 1. */
export const colourOn = ({ team }: Settings, board: number, side: Colour): Colour =>
  team.boardColours[board - 1] === 'B' ? opposite(side) : side

function forfeitFor(white: PlayerId | null, black: PlayerId | null): Result | null {
  if (Boolean(white) === Boolean(black)) return null
  return white ? '1-0 FF' : '0-1 FF'
}

/** A match's boards. Each match has its own run of numbers on the sheet, and an unfilled board is forfeited. */
export function boardsFor(settings: Settings, firstBoard: number, match: number, lineUps: LineUps): Board[] {
  const count = settings.team.boards
  return Array.from({ length: count }, (_, index) => {
    const sideWithWhite = colourOn(settings, index + 1, 'white')
    const white = lineUps[sideWithWhite][index] ?? null
    const black = lineUps[opposite(sideWithWhite)][index] ?? null
    const number = firstBoard + (match - firstBoard) * count + index
    return { number, white, black, result: forfeitFor(white, black), match: { number: match, board: index + 1 } }
  })
}

/** Who sits where for one side. An imported match may depart from the event's colours, so the roster goes first. */
export function lineUpOf(tournament: Tournament, seating: Seating, match: Match, side: Colour): (PlayerId | null)[] {
  const roster = tournament.teams.find(({ id }) => id === match[side])?.roster ?? []
  const lineUp = Array.from({ length: tournament.settings.team.boards }, (): PlayerId | null => null)
  for (const { white, black, match: place } of boardsOfMatch(seating, match)) {
    if (place) lineUp[place.board - 1] = [white, black].find((id) => id && roster.includes(id)) ?? null
  }
  return lineUp
}

/** The seating with one match's boards replaced. Whoever now has a board no longer has a bye. */
export function withMatchBoards<Kind extends Seating>(seating: Kind, match: number, boards: readonly Board[]): Kind {
  const others = seating.boards.filter((board) => board.match?.number !== match)
  const place = ({ match: at }: Board): number => (at?.number ?? 0) * 100 + (at?.board ?? 0)
  const all = [...others, ...boards].sort((one, other) => place(one) - place(other))
  const isClashing = new Set(all.map(({ number }) => number)).size < all.length
  const byes = seating.byes.filter(
    ({ player }) => !boards.some(({ white, black }) => white === player || black === player),
  )
  // A file can leave boards out, and so number them more tightly.
  const first = all[0]?.number ?? 1
  return {
    ...seating,
    byes: byes.length < seating.byes.length ? byes : seating.byes,
    boards: isClashing ? all.map((board, index) => ({ ...board, number: first + index })) : all,
  }
}

/** The round with one side's line-up replaced. The other side keeps its boards. */
export function withLineUp(
  tournament: Tournament,
  round: Round,
  match: Match,
  side: Colour,
  players: readonly PlayerId[],
): Round {
  const theirs = lineUpOf(tournament, round, match, opposite(side))
  const lineUps = side === 'white' ? { white: players, black: theirs } : { white: theirs, black: players }
  return withMatchBoards(round, match.number, boardsFor(tournament.settings, round.firstBoard, match.number, lineUps))
}

/** The matches with both teams in their usual line-ups. They count from the first board, as their boards do. */
export function usualSeating(
  tournament: Tournament,
  round: number,
  { pairs }: Pairs<TeamId>,
): Pick<Round, 'firstBoard' | 'matches' | 'boards'> {
  const { settings, teams } = tournament
  const { firstBoard } = settings
  const players = playersById(tournament)
  const lineUps = new Map(teams.map((team) => [team.id, usualLineUp(team, round, players, settings.team.boards)]))
  const matches = pairs.map(
    ([white, black], index): Match => ({ number: firstBoard + index, white, black, forfeitedBy: null, score: null }),
  )
  const boards = matches.flatMap(({ number, white, black }) =>
    boardsFor(settings, firstBoard, number, { white: lineUps.get(white) ?? [], black: lineUps.get(black) ?? [] }),
  )
  return { firstBoard, matches, boards }
}

export const teamByesOf = ({ byes }: Pairs<TeamId>, kind: TeamBye['kind']): TeamBye[] =>
  byes.map((team) => ({ team, kind }))
