export type Colour = 'white' | 'black'

export const opposite = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white')

export type GameResult = 'win' | 'draw' | 'loss'

export interface ResultFacts {
  readonly white: GameResult
  readonly black: GameResult
  readonly played: boolean
  readonly rated: boolean
}

const played = (white: GameResult, black: GameResult): ResultFacts => ({ white, black, played: true, rated: true })
const unrated = (white: GameResult, black: GameResult): ResultFacts => ({ white, black, played: true, rated: false })
const forfeit = (white: GameResult, black: GameResult): ResultFacts => ({ white, black, played: false, rated: false })

/** Every result of a finished game. `U` is played but not rated; `FF` is a forfeit. */
export const RESULTS = {
  '1-0': played('win', 'loss'),
  '1/2-1/2': played('draw', 'draw'),
  '0-1': played('loss', 'win'),
  '1/2-0': played('draw', 'loss'),
  '0-1/2': played('loss', 'draw'),
  '0-0': played('loss', 'loss'),
  '1-0 U': unrated('win', 'loss'),
  '1/2-1/2 U': unrated('draw', 'draw'),
  '0-1 U': unrated('loss', 'win'),
  '1-0 FF': forfeit('win', 'loss'),
  '0-1 FF': forfeit('loss', 'win'),
  '0-0 FF': forfeit('loss', 'loss'),
} as const satisfies Record<string, ResultFacts>

export type Result = keyof typeof RESULTS

export const RESULT_CODES = Object.keys(RESULTS) as [Result, ...Result[]]

/** With a real ½, for people. */
export const formatResult = (result: Result): string => result.replaceAll('1/2', '½')
