import {
  type Board,
  type Colour,
  type GameResult,
  type Match,
  opposite,
  type PlayerId,
  RESULTS,
  type Round,
  type Settings,
  type Team,
  type TeamId,
  type Tournament,
} from '../../model'
import type { Points } from '../../model/points'
import { colourOn } from '../../tournament/line-ups'
import { roundInSeat } from '../../tournament/player-rounds'
import { teamsByPlayer } from '../../tournament/teams'
import type { ScoredRound } from './scored-round'

/** Match points or game points. */
export type TeamScore = 'MP' | 'GP'

/** A team's round (C.07 11.1). Its colour is that of its first board. */
export interface TeamRound extends Omit<ScoredRound, 'points' | 'opponent'> {
  readonly opponent: TeamId | null
  readonly matchPoints: Points
  readonly gamePoints: Points
  /** What each board scored, from the top, as C.07 Article 12 counts it. */
  readonly boardPoints: readonly Points[]
}

export interface TeamRecord {
  readonly matchPoints: Points
  readonly gamePoints: Points
  /** One per round. */
  readonly history: readonly TeamRound[]
}

/** Each player's team. */
type Rosters = ReadonlyMap<PlayerId | null, Team>

const sum = (points: readonly Points[]): Points => points.reduce((total, each) => total + each, 0)

const onEveryBoard = ({ team }: Settings, points: Points): Points[] => Array.from({ length: team.boards }, () => points)

function byeRound(settings: Settings, round: number, kind: ScoredRound['kind']): TeamRound {
  const { scoring, team } = settings
  const bye = { round, kind, opponent: null, colour: null, result: null, open: false }
  const worth = (matchPoints: Points, perBoard: Points): TeamRound => ({
    ...bye,
    matchPoints,
    gamePoints: team.boards * perBoard,
    boardPoints: onEveryBoard(settings, perBoard),
  })
  if (kind === 'full') return worth(team.matchPoints.win, scoring.win)
  const drawn = worth(team.matchPoints.draw, scoring.draw)
  if (kind === 'half') return drawn
  // Whatever the bye is worth in the standings, Article 12 reads it as a win on every board.
  if (kind === 'pairing-allocated') return { ...drawn, ...team.bye, boardPoints: onEveryBoard(settings, scoring.win) }
  return worth(0, 0)
}

/** The colour that the first-named team has on a board: by who sits there, else by the event's pattern. */
export function homeColour(settings: Settings, match: Match, board: Board, rosters: Rosters): Colour {
  const [withWhite, withBlack] = [rosters.get(board.white)?.id, rosters.get(board.black)?.id]
  if (withWhite === match.white || withBlack === match.black) return 'white'
  if (withWhite === match.black || withBlack === match.white) return 'black'
  return colourOn(settings, board.match?.board ?? 1, 'white')
}

function boardPointsOf(settings: Settings, match: Match, boards: Board[], side: Colour, rosters: Rosters): Points[] {
  const { scoring } = settings
  if (match.forfeitedBy) {
    return onEveryBoard(settings, match.forfeitedBy === opposite(side) ? scoring.win : scoring.forfeitLoss)
  }
  const points = onEveryBoard(settings, 0)
  for (const board of boards) {
    const home = homeColour(settings, match, board, rosters)
    const scored = roundInSeat(scoring, board, side === 'white' ? home : opposite(home))
    if (scored.kind !== 'bye') points[(board.match?.board ?? 1) - 1] = scored.points
  }
  return points
}

function resultOf(own: Points, theirs: Points): GameResult {
  if (own === theirs) return 'draw'
  return own > theirs ? 'win' : 'loss'
}

/** Both teams' rounds, the first-named team's first. A match earns match points once every board counts. */
function matchRounds(settings: Settings, round: number, match: Match, boards: Board[], rosters: Rosters): TeamRound[] {
  const byBoards = !match.forfeitedBy && !match.score
  const pending = byBoards ? boards.filter((board) => !board.result && (board.white || board.black)) : []
  const waiting = byBoards && (pending.some((board) => !board.postponed) || boards.every(isUnused))
  const boardPoints = {
    white: boardPointsOf(settings, match, boards, 'white', rosters),
    black: boardPointsOf(settings, match, boards, 'black', rosters),
  }
  const recorded = match.forfeitedBy ? null : match.score
  const gamePoints = recorded ?? { white: sum(boardPoints.white), black: sum(boardPoints.black) }
  // C.07 15.1: a match in which no game was played is an unplayed round, whether or not the arbiter said so.
  const noGame = byBoards && !waiting && boards.every((board) => isUnused(board) || isForfeited(board))
  const nobodyScored =
    Math.max(gamePoints.white, gamePoints.black) <= settings.team.boards * settings.scoring.forfeitLoss
  const level = gamePoints.white === gamePoints.black
  const forfeited = match.forfeitedBy !== null || (noGame && (nobodyScored || !level))

  return (['white', 'black'] as const).map((side): TeamRound => {
    const counted = resultOf(gamePoints[side], gamePoints[opposite(side)])
    const scored = {
      round,
      opponent: match[opposite(side)],
      colour: side,
      gamePoints: gamePoints[side],
      boardPoints: boardPoints[side],
      open: waiting || pending.length > 0,
    }
    const { matchPoints } = settings.team
    if (waiting) return { ...scored, kind: 'game', result: null, matchPoints: 0 }
    if (!forfeited) return { ...scored, kind: 'game', result: counted, matchPoints: matchPoints[counted] }
    if (counted === 'win') return { ...scored, kind: 'forfeit-win', result: 'win', matchPoints: matchPoints.win }
    return { ...scored, kind: 'forfeit-loss', result: 'loss', matchPoints: 0 }
  })
}

const isUnused = (board: Board): boolean => !board.white && !board.black && !board.result

const isForfeited = (board: Board): boolean => board.result !== null && !RESULTS[board.result].played

function roundOfEachTeam(settings: Settings, round: Round, rosters: Rosters): Map<TeamId, TeamRound | undefined> {
  const boardsOf = new Map(round.matches.map((match): [number, Board[]] => [match.number, []]))
  for (const board of round.boards) if (board.match) boardsOf.get(board.match.number)?.push(board)

  const history = new Map<TeamId, TeamRound | undefined>()
  for (const { team, kind } of round.teamByes) history.set(team, byeRound(settings, round.number, kind))
  for (const match of round.matches) {
    const [white, black] = matchRounds(settings, round.number, match, boardsOf.get(match.number) ?? [], rosters)
    history.set(match.white, white).set(match.black, black)
  }
  return history
}

/** Every team's match points, game points and history over the given rounds, with no round missing. */
export function teamRecords(
  tournament: Tournament,
  rounds: readonly Round[] = tournament.rounds,
): Map<TeamId, TeamRecord> {
  const { settings, teams } = tournament
  const rosters: Rosters = teamsByPlayer(teams)
  const played = rounds.map((round) => ({ number: round.number, byTeam: roundOfEachTeam(settings, round, rosters) }))
  return new Map(
    teams.map(({ id }) => {
      const history = played.map(({ number, byTeam }) => byTeam.get(id) ?? byeRound(settings, number, 'out'))
      const matchPoints = sum(history.map((scored) => scored.matchPoints))
      return [id, { matchPoints, gamePoints: sum(history.map((scored) => scored.gamePoints)), history }]
    }),
  )
}
