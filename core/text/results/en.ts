import { formatResult, type Postponement, type Result } from '../../model'
import { numberList } from '../facts'

interface Where {
  round: number
  board: number
}

export interface Game extends Where {
  white: string
  black: string
}

interface Changed extends Game {
  from: Result | null
  to: Result | null
}

export const names = (f: Game): string => `${f.white || '–'} – ${f.black || '–'}`

export const shown = (result: Result | null, blank: string): string => (result ? formatResult(result) : blank)

/** The new result, after the old one if there was any. */
export const fromTo = (f: Changed, blank: string): string =>
  f.from ? `${formatResult(f.from)} → ${shown(f.to, blank)}` : shown(f.to, blank)

const game = (f: Game): string => `Round ${f.round}, board ${f.board} (${names(f)})`

export const en = {
  refusals: {
    'board-changed': (f: Game & { result: Result | null }) =>
      `Board ${f.board} changed meanwhile: it now reads ${names(f)}, ${shown(f.result, 'no result')}. Nothing was saved.`,
    'seat-is-empty': (f: Where) => `Board ${f.board} of round ${f.round} has an empty seat.`,
    'match-is-decided': (f: Where) => `The match of board ${f.board} was decided as a whole. Take that back first.`,
    'round-is-closed': (f: { round: number }) =>
      `FIDE mode has closed round ${f.round} (C.04.2 4.3). A wrong result can still be corrected for rating.`,
    'round-is-still-open': (f: { round: number }) => `This game of round ${f.round} can still be corrected directly.`,
    'postponing-is-off': () => 'This tournament has no postponed games. They can be allowed in the settings.',
    'game-has-result': (f: Where) => `Board ${f.board} of round ${f.round} has a result. Clear it first.`,
    'game-is-not-postponed': (f: Where) => `The game on board ${f.board} of round ${f.round} is not postponed.`,
  },
  warnings: {
    'round-was-sent': (f: { round: number }) =>
      `Round ${f.round} was sent for rating. The rating office will not hear of this change unless you tell them.`,
    'postponed-game-decided': (f: Game & { result: Result }) =>
      `${game(f)} ends ${formatResult(f.result)}, unlike its provisional score. Later rounds stay as paired.`,
    'blanks-become-postponed': (f: { round: number; boards: readonly number[] }) =>
      `Round ${f.round}: these boards become postponed games and count as draws: ${numberList('en', f.boards)}.`,
  },
  log: {
    'result-set': (f: Changed) => `${game(f)}: ${fromTo(f, 'cleared')}.`,
    'corrected-for-rating': (f: Changed) => `${game(f)}, for rating only: ${fromTo(f, 'as played')}.`,
    'game-postponed': (f: Game & Postponement) => {
      const by = f.by ? ` by ${f[f.by]}` : ''
      const until = f.agreedDate ? ` to ${f.agreedDate}` : ''
      return `${game(f)}: postponed${by}${until}, counting as ${formatResult(f.countsAs)}.`
    },
    'postponement-cancelled': (f: Game) => `${game(f)}: no longer postponed.`,
    'game-written-off': (f: Game) => `${game(f)}: written off as not played.`,
    'blanks-postponed': (f: { round: number; boards: readonly number[] }) =>
      `Round ${f.round}: recorded the open boards as postponed: ${numberList('en', f.boards)}.`,
  },
}
