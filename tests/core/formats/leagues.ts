import { scheduledRound, scheduleLength } from '../../../core/systems/berger/schedule'
import { shuffled } from '../../../core/tournament/lots'
import { player } from './support'

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)

/** A Berger schedule, each round a list of [white, black]. A seed for `numbers` or `order` shuffles those in a cycle. */
export function bergerRounds(size, { cycles = 1, numbers = 0, order = 0, ...others } = {}) {
  const format = { cycles, swapLastTwoRounds: false, matchFormat: false, ...others }
  const numberOf = numbers ? shuffled(upTo(size), numbers) : upTo(size)
  const length = scheduleLength(size, format) / cycles
  return upTo(cycles)
    .flatMap((cycle) => (order ? shuffled(upTo(length), order) : upTo(length)).map((at) => at + (cycle - 1) * length))
    .map((round) => scheduledRound(size, format, round).games.map((game) => game.map((seat) => numberOf[seat - 1])))
}

/** A TRF in which White wins every game. With `teams`, each number is a team of two. */
export function fileOf(size, rounds, { teams = false, head = [] } = {}) {
  const boards = teams ? [1, 2] : [1]
  const rank = (number, board) => (number - 1) * boards.length + board
  function cell(games, number, board) {
    const game = games.find((each) => each.includes(number))
    if (!game) return ''
    const isWhite = (game[0] === number) === (board === 1)
    const opponent = rank(game[0] + game[1] - number, board)
    return `${opponent} ${isWhite ? 'w' : 'b'} ${board === 2 ? '=' : Number(isWhite)}`
  }
  const lines = upTo(size).flatMap((number) =>
    boards.map((board) =>
      player(
        rank(number, board),
        rounds.map((games) => cell(games, number, board)),
      ),
    ),
  )
  const rosters = upTo(teams ? size : 0).map(
    (number) =>
      `013 ${`Team ${number}`.padEnd(32)}${boards.map((board) => `${rank(number, board)}`.padStart(4)).join(' ')}`,
  )
  return [...head, ...lines, ...rosters].join('\n')
}
