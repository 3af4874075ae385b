import type { Board, Player, PlayerId, Round, Settings, Team, Tournament } from '../model'

/** Small edits of the immutable model. Each keeps the identity of all that it leaves alone. */

export const roundOf = (tournament: Tournament, round: number): Round | undefined => tournament.rounds[round - 1]

export const playerOf = (tournament: Tournament, id: PlayerId): Player | undefined =>
  tournament.players.find((player) => player.id === id)

export const nameOf = (tournament: Tournament, id: PlayerId | null): string =>
  (id && playerOf(tournament, id)?.name) ?? ''

export const playersById = (tournament: Tournament): Map<PlayerId, Player> =>
  new Map(tournament.players.map((player) => [player.id, player]))

export const withRound = (tournament: Tournament, round: Round): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.with(round.number - 1, round),
})

export const withBoard = (round: Round, board: Board): Round => ({
  ...round,
  boards: round.boards.map((other) => (other.number === board.number ? board : other)),
})

export const withPlayer = (tournament: Tournament, player: Player): Tournament => ({
  ...tournament,
  players: tournament.players.map((other) => (other.id === player.id ? player : other)),
})

export const withSettings = (tournament: Tournament, changes: Partial<Settings>): Tournament => ({
  ...tournament,
  settings: { ...tournament.settings, ...changes },
})

export const playersAndTeams = ({ players, teams }: Tournament): (Player | Team)[] => [...players, ...teams]
