import { type Board, RESULT_CODES, RESULTS, type Result, type Round } from '../../../model'
import { isEmptyBoard } from '../../../tournament/boards'

/** All results of a tournament as one string: a letter for each board, round after round. A board's index in it is its place. */
export type ResultLetters = string

export const OPEN = '?'

/** What an open game may end in. A combination is a number in base three, with a digit for each open game. */
export const ENDINGS = ['1-0', '1/2-1/2', '0-1'] as const
export type Ending = (typeof ENDINGS)[number]

/** Whether a game is rated has no bearing on a pairing. */
const LETTERS: Record<Result, string> = {
  '1-0': 'W',
  '1/2-1/2': 'D',
  '0-1': 'L',
  '1-0 U': 'W',
  '1/2-1/2 U': 'D',
  '0-1 U': 'L',
  '1/2-0': 'a',
  '0-1/2': 'b',
  '0-0': 'c',
  '1-0 FF': 'x',
  '0-1 FF': 'y',
  '0-0 FF': 'z',
}

const BY_LETTER = new Map(RESULT_CODES.toReversed().map((result) => [LETTERS[result], result]))

export const resultOf = (letter: string | undefined): Result | null => BY_LETTER.get(letter ?? OPEN) ?? null

/** The digit of a letter; −1 for an open game and for any result that is not among the endings. */
export const digitOf = (letter: string | undefined): number => ENDINGS.findIndex((ending) => LETTERS[ending] === letter)

export function isForfeit(letter: string | undefined): boolean {
  const result = resultOf(letter)
  return result !== null && !RESULTS[result].played
}

export const gamesOf = (round: Round): Board[] => round.boards.filter((board) => !isEmptyBoard(board))

/** A postponed game is not open: the round is paired on what it counts as. */
function letterOf({ result, postponed }: Board): string {
  const counted = result ?? postponed?.countsAs
  return counted ? LETTERS[counted] : OPEN
}

export const resultLettersOf = (rounds: readonly Round[]): ResultLetters =>
  rounds.map((round) => gamesOf(round).map(letterOf).join('')).join('')

export function openPlaces(letters: ResultLetters): number[] {
  const places: number[] = []
  for (let place = letters.indexOf(OPEN); place >= 0; place = letters.indexOf(OPEN, place + 1)) places.push(place)
  return places
}

export const combinationCount = (games: number): number => ENDINGS.length ** games

/** The first open game has the highest digit. */
export const strideOf = (game: number, games: number): number => combinationCount(games - 1 - game)

export const digitIn = (combination: number, game: number, games: number): number =>
  Math.floor(combination / strideOf(game, games)) % ENDINGS.length

/** The results once the open games have ended as in this combination. */
export function completed(letters: ResultLetters, combination: number): ResultLetters {
  const [first = '', ...rest] = letters.split(OPEN)
  return first + rest.map((part, game) => LETTERS[ENDINGS[digitIn(combination, game, rest.length)]!] + part).join('')
}
