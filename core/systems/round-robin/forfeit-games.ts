import { z } from 'zod'
import type { Board, Player, PlayerId, Result, Round, Tournament } from '../../model'
import { playerId, roundNumber } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { hasLeft } from '../../tournament/seating'
import { playerOf, withBoard, withRound } from '../../tournament/update'

export interface OpenGame {
  readonly round: Round
  readonly board: Board
  readonly opponent: PlayerId
}

/** A player's games without a result, blank or postponed. */
export const openGamesOf = (tournament: Tournament, player: PlayerId): OpenGame[] =>
  tournament.rounds.flatMap((round) =>
    round.boards.flatMap((board) => {
      const opponent = board.white === player ? board.black : board.white
      const plays = board.white === player || board.black === player
      return plays && opponent && board.result === null ? [{ round, board, opponent }] : []
    }),
  )

export const leaversWithOpenGames = (tournament: Tournament): Player[] =>
  tournament.players.filter((player) => hasLeft(player) && openGamesOf(tournament, player.id).length > 0)

/** C.05 6.6: the opponent wins, unless they have left as well. */
export function forfeitResult(tournament: Tournament, { board, opponent }: OpenGame): Result {
  const player = playerOf(tournament, opponent)
  if (player && hasLeft(player)) return '0-0 FF'
  return board.white === opponent ? '1-0 FF' : '0-1 FF'
}

export const forfeitGames = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('forfeit-games'),
    player: playerId,
    /** Without it, every game that has no result. */
    rounds: z.array(roundNumber).min(1).max(MAX_ROUNDS).optional(),
  }),
  decide(tournament, command) {
    if (tournament.settings.system !== 'round-robin') return refuse({ code: 'not-a-round-robin' })
    const player = playerOf(tournament, command.player)
    if (!player) return refuse({ code: 'no-such-player' })
    const { id, name } = player
    const games = openGamesOf(tournament, id).filter(({ round }) => command.rounds?.includes(round.number) ?? true)
    const rounds = games.map(({ round }) => round.number)
    const closed = command.rounds?.find((round) => !rounds.includes(round))
    if (closed) return refuse({ code: 'no-open-game-in-round', name, round: closed })
    if (games.length === 0) return refuse({ code: 'no-open-games', name })
    const edited = games.find(({ round }) => round.handEdit)
    if (edited) return refuse({ code: 'forfeit-during-hand-edit', round: edited.round.number })
    const forfeited = games
      .map((game) => withBoard(game.round, { ...game.board, result: forfeitResult(tournament, game) }))
      .reduce(withRound, tournament)
    const players = [...new Set([id, ...games.map(({ opponent }) => opponent)])]
    return accept(forfeited, { kind: 'games-forfeited', name, rounds, players }, { restorePoint: true })
  },
})
