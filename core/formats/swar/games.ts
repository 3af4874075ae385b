import type { Result } from '../../model'
import type { Refuse } from '../saved/event'
import { type Card, entryIn } from './cards'
import { type Entry, RESULT, TABLE } from './file'

export interface Game {
  readonly white: Card
  readonly black: Card
  readonly result: Result | null
  readonly board: number
}

const RESULTS_BY_SIDES: readonly [white: number, black: number, result: Result | null][] = [
  [RESULT.none, RESULT.none, null],
  [RESULT.win, RESULT.loss, '1-0'],
  [RESULT.draw, RESULT.draw, '1/2-1/2'],
  [RESULT.loss, RESULT.win, '0-1'],
  [RESULT.halfToZero, RESULT.zeroToHalf, '1/2-0'],
  [RESULT.zeroToHalf, RESULT.halfToZero, '0-1/2'],
  [RESULT.bothLost, RESULT.bothLost, '0-0'],
  [RESULT.forfeitWin, RESULT.forfeitLoss, '1-0 FF'],
  [RESULT.forfeitLoss, RESULT.forfeitWin, '0-1 FF'],
  [RESULT.bothForfeited, RESULT.bothForfeited, '0-0 FF'],
  [RESULT.forfeitDraw, RESULT.forfeitDraw, '1/2-1/2 U'],
]

/** Someone who has left may have a mark in the place of the table's number. */
const sitTogether = (one: Entry, other: Entry): boolean =>
  one.table === other.table || Math.max(one.table, other.table) >= TABLE.bye

/** The game as both players have it. Its `board` is still SWAR's table number. */
function agreedGame(white: Card, black: Card, round: number): Game | undefined {
  const [own, other] = [entryIn(white, round), entryIn(black, round)]
  const sides = RESULTS_BY_SIDES.find(([first, second]) => first === own.result && second === other.result)
  const meet = own.opponent === black.entryNumber && other.opponent === white.entryNumber
  if (!sides || !meet || own.colour !== 1 || other.colour !== -1 || !sitTogether(own, other)) return undefined
  return { white, black, result: sides[2], board: Math.min(own.table, other.table) }
}

/** Tables keep their numbers, and fixed tables follow. If numbers repeat, as between sections, all count from 1. */
function withBoardNumbers(games: readonly Game[]): Game[] {
  const tables = games.map(({ board }) => board).filter((table) => table < TABLE.fixed)
  const areUsable = new Set(tables).size === tables.length && tables.every((table) => table > 0)
  const bySection = (one: Game, other: Game): number => (areUsable ? 0 : one.white.section - other.white.section)
  const lastTable = areUsable ? Math.max(0, ...tables) : tables.length
  return games
    .toSorted((one, other) => bySection(one, other) || one.board - other.board)
    .map((game, index) =>
      areUsable && game.board < TABLE.fixed ? game : { ...game, board: lastTable + index - tables.length + 1 },
    )
}

/** A round's games in board order. It gives up unless both sides agree on opponent, colour, table and result. */
export function gamesIn(cards: readonly Card[], round: number, refuse: Refuse): Game[] {
  const byEntryNumber = new Map(cards.map((card) => [card.entryNumber, card]))
  const games = cards.flatMap((card) => {
    const { opponent: number, colour } = entryIn(card, round)
    if (number <= 0) return []
    const opponent = byEntryNumber.get(number) ?? refuse({ code: 'saved-player-unknown', round, number })
    const game =
      (colour === 1 ? agreedGame(card, opponent, round) : agreedGame(opponent, card, round)) ??
      refuse({ code: 'saved-game-disagrees', round, name: card.name, opponent: opponent.name })
    return card.number < opponent.number ? [game] : []
  })
  return withBoardNumbers(games)
}
