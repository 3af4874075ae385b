import type { GameResult, Scoring } from '../../model'
import { STANDARD_SCORING } from '../../model/defaults'
import { formatPoints, type Points } from '../../model/points'
import type { Refuse } from '../saved/event'
import { type Card, lastRoundWith, pairedRoundCount } from './cards'
import { type Entry, hasByeResult, isPlainSwiss, isRoundRobin, RESULT, type SwarOptions, TABLE } from './file'

/**
 * Version 6.65 is known to value every bye by the event's setting, whatever its code, and to count 0-0 as a draw.
 * Other versions may take each code at face value. The stored scores show which it was.
 */
const ARITHMETICS = ['by-setting', 'face-value'] as const
export type Arithmetic = (typeof ARITHMETICS)[number]

const FACE_VALUES = new Map<number, GameResult>([
  [RESULT.win, 'win'],
  [RESULT.forfeitWin, 'win'],
  [RESULT.fullBye, 'win'],
  [RESULT.draw, 'draw'],
  [RESULT.forfeitDraw, 'draw'],
  [RESULT.halfToZero, 'draw'],
  [RESULT.halfBye, 'draw'],
  [RESULT.loss, 'loss'],
  [RESULT.forfeitLoss, 'loss'],
  [RESULT.zeroToHalf, 'loss'],
])

const NOT_PRESENT: readonly number[] = [RESULT.none, RESULT.forfeitDraw, RESULT.forfeitLoss, RESULT.bothForfeited]

function byeSetting(options: SwarOptions): Points {
  const { win, draw } = STANDARD_SCORING
  return isRoundRobin(options) ? win : ([win, draw][options.byeValue] ?? 0)
}

function isPaidAbsence({ round, table }: Entry, { entries }: Card, options: SwarOptions): boolean {
  const { perPlayer, lastRound } = options.paidAbsences
  if (table !== TABLE.absent || !isPlainSwiss(options) || round > lastRound) return false
  return entries.slice(0, round).filter((entry) => entry.table === TABLE.absent).length <= perPlayer
}

/** What an entry adds to the stored score. */
function storedPoints(entry: Entry, card: Card, options: SwarOptions, arithmetic: Arithmetic): Points {
  const face = FACE_VALUES.get(entry.result)
  if (options.kind === '3-2-1') {
    if (hasByeResult(entry)) return options.ownValues.bye
    return face ? options.ownValues[face] : 0
  }
  if (arithmetic === 'by-setting' && hasByeResult(entry)) return byeSetting(options)
  if (arithmetic === 'by-setting' && entry.result === RESULT.bothLost) return STANDARD_SCORING.draw
  if (face) return STANDARD_SCORING[face]
  return isPaidAbsence(entry, card, options) ? STANDARD_SCORING.draw : 0
}

/** What an entry adds to the score in SWAR's standings. */
export function shownPoints(entry: Entry, card: Card, options: SwarOptions, arithmetic: Arithmetic): Points {
  const isPresent = hasByeResult(entry) ? options.byeEarnsPresence : !NOT_PRESENT.includes(entry.result)
  const presence = options.kind === '3-2-1' && isPresent ? options.ownValues.presence : 0
  return storedPoints(entry, card, options, arithmetic) + presence
}

/**
 * Gives the arithmetic by which every stored score equals the results, or gives up. SWAR counts up to the last round
 * that has a game's result, so the byes and absences of a later round may be in the scores or not.
 */
export function checkScores(cards: readonly Card[], options: SwarOptions, refuse: Refuse): Arithmetic {
  const lastWithResult = lastRoundWith(cards, (entry) => entry.opponent > 0 && entry.result !== RESULT.none)
  const lastRounds = new Set([lastWithResult, pairedRoundCount(cards)])
  const attempts = ARITHMETICS.flatMap((arithmetic) =>
    [...lastRounds].map((lastRound) => {
      const scoreOf = (card: Card): Points =>
        card.entries.slice(0, lastRound).reduce((sum, entry) => sum + storedPoints(entry, card, options, arithmetic), 0)
      return { arithmetic, scoreOf, wrong: cards.filter((card) => scoreOf(card) !== card.score) }
    }),
  )
  const { arithmetic, scoreOf, wrong } = attempts.reduce((best, next) =>
    next.wrong.length < best.wrong.length ? next : best,
  )
  const [card] = wrong
  if (!card) return arithmetic
  const [stated, computed] = [formatPoints(card.score), formatPoints(scoreOf(card))]
  return refuse({ code: 'saved-score-differs', name: card.name, stated, computed })
}

/** The points for presence become part of each result's value. */
export function scoringOf(cards: readonly Card[], options: SwarOptions, arithmetic: Arithmetic): Scoring {
  if (isRoundRobin(options)) return STANDARD_SCORING
  if (options.kind === '3-2-1') {
    const { win, draw, loss, bye, presence } = options.ownValues
    return {
      win: win + presence,
      draw: draw + presence,
      loss: loss + presence,
      pairingAllocatedBye: bye + (options.byeEarnsPresence ? presence : 0),
      zeroPointBye: 0,
      forfeitLoss: loss,
    }
  }
  const given = cards.flatMap((card) =>
    card.entries
      .filter((entry) => entry.table === TABLE.bye && hasByeResult(entry))
      .map((entry) => storedPoints(entry, card, options, arithmetic)),
  )
  return { ...STANDARD_SCORING, pairingAllocatedBye: given[0] ?? byeSetting(options) }
}
