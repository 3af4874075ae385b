import { z } from 'zod'
import { ORDERING_CRITERIA, PAIRING_SYSTEMS, RATING_CHOICES } from './choices'
import { categoryId, colour, day, failsAs, firstBoard, line, points, roundNumber } from './fields'
import { informationSchema } from './information'
import { MAX_PLAYERS, MAX_ROUNDS, MAX_TIE_BREAKS } from './limits'
import { anyName, anyPoints, list, optionalInBackups } from './parts'
import { rating } from './player'
import { restrictionSchema } from './restriction'

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
  } catch {
    return false
  }
}

export const timeZone = z.string().max(60).refine(isTimeZone, failsAs('not-a-time-zone'))

const roundDate = z.strictObject({
  /** `YYYY-MM-DD`. */
  date: day.nullable(),
  /** `HH:MM`. */
  time: z.iso.time({ precision: -1 }).nullable(),
})

const details = z.strictObject({
  city: line(80),
  federation: line(3).toUpperCase(),
  chiefArbiter: line(100),
  deputyArbiters: list(line(100).min(1), 30),
  timeControl: line(120),
  /** As TRF record 222 writes it, such as `5400+30`. */
  timeControlCode: line(80),
  fideRated: z.boolean(),
})

const scoring = z.strictObject({
  win: anyPoints,
  draw: anyPoints,
  loss: anyPoints,
  pairingAllocatedBye: anyPoints,
  /** Also for rounds before entering and after withdrawing. */
  zeroPointBye: anyPoints,
  forfeitLoss: anyPoints,
})

export const tieBreakCode = line(20)

const extraPoints = z.strictObject({
  /** A handicap band covers ratings below its limit; an acceleration band those at or above it. */
  kind: z.enum(['handicap', 'acceleration']),
  bands: list(z.strictObject({ rating, points }), 20),
  /** Whether standings include them. A handicap that is not counted has no effect on pairing either. */
  counted: z.boolean(),
})

const roundRobin = z.strictObject({
  cycles: roundNumber,
  /** C.05 Annex 1: avoids a third colour in a row where two cycles join. */
  swapLastTwoRounds: z.boolean(),
})

const fraction = z
  .tuple([z.int().min(0).max(100), z.int().min(1).max(100)])
  .readonly()
  .refine(([numerator, denominator]) => numerator <= denominator, failsAs('more-than-the-whole'))

const keizer = z.strictObject({
  /** Null for twice the number of players. */
  topValue: z.int().min(2).max(9_999).nullable(),
  addOwnValue: z.boolean(),
  /** This and the next three are each a share of the player's own value. */
  bye: fraction,
  excused: fraction,
  clubDuty: fraction,
  forfeitWin: fraction,
  maxPaidAbsences: z.int().min(0).max(MAX_ROUNDS).nullable(),
  /** Rounds that must pass before a rematch; null for only when nothing else is possible. */
  rematchGap: z.int().min(0).max(MAX_ROUNDS).nullable(),
})

const team = z.looseObject({
  boards: z.int().min(1).max(MAX_PLAYERS),
  /** For each board, whether the first-named team has White (`W`) or Black (`B`), as in `WBWB`. */
  boardColours: z.string().regex(/^[WB]+$/),
  matchPoints: z.looseObject({ win: anyPoints, draw: anyPoints, loss: anyPoints }),
  /** C.04.6 1.2. */
  primaryScore: z.enum(['match-points', 'game-points']),
  secondaryScoreForColours: z.boolean(),
  /** C.04.6 1.7. */
  colourPreferences: z.enum(['type-a', 'type-b', 'none']),
  /** The pairing-allocated bye. Null for a drawn match (C.04.6 1.4). */
  bye: z.looseObject({ matchPoints: anyPoints, gamePoints: anyPoints }).nullable(),
})

const ratingBound = optionalInBackups(rating.nullable())
const ageBound = optionalInBackups(z.int().min(0).max(120).nullable())

/** Who a tournament is meant for, or who belongs to a category. A bound includes its own value. */
const conditionsSchema = z.strictObject({
  minRating: ratingBound,
  maxRating: ratingBound,
  /** Age on 1 January of the year in which the event starts. */
  minAge: ageBound,
  maxAge: ageBound,
  womenOnly: optionalInBackups(z.boolean()),
  menOnly: optionalInBackups(z.boolean()),
  unratedOnly: optionalInBackups(z.boolean()),
})

export const categorySchema = z.strictObject({
  id: categoryId,
  name: anyName(40),
  ...conditionsSchema.shape,
  /** From spectators, as for a group such as "unpaid". Categories that are paired apart cannot be hidden. */
  hidden: optionalInBackups(z.boolean()),
})

export const settingsSchema = z.looseObject({
  name: anyName(120),
  system: z.enum(PAIRING_SYSTEMS),
  roundCount: roundNumber,
  /** One per round, in the event's time zone. */
  schedule: list(roundDate, MAX_ROUNDS),
  /** An IANA name. */
  timeZone,
  details,
  information: optionalInBackups(informationSchema),
  scoring,
  paidAbsences: z.strictObject({ perPlayer: roundNumber, lastRound: roundNumber }).nullable(),
  /** C.07 codes such as `BH/C1`, kept as they were written. They follow the score, unless `PTS` stands among them. */
  tieBreaks: list(
    z.string().refine((code) => tieBreakCode.safeParse(code).success),
    MAX_TIE_BREAKS,
  ),
  rating: z.enum(RATING_CHOICES),
  orderingCriterion: z.enum(ORDERING_CRITERIA),
  /** Null to draw it by lot when round 1 is paired (C.04.3 5.1). */
  initialColour: colour.nullable(),
  lateEntryNumbers: z.enum(['by-rating', 'behind-the-field']),
  lateEntryHalfPoints: z.boolean(),
  postponedGames: z.boolean(),
  baku: z.boolean(),
  extraPoints: extraPoints.nullable(),
  byePreferences: z.boolean(),
  /** Each pairing is played twice, in consecutive rounds with colours reversed. */
  matchFormat: z.boolean(),
  pairByCategory: z.boolean(),
  chess960: z.boolean(),
  /** The number of the top board, so that sections in one hall need not share a number. */
  firstBoard: optionalInBackups(firstBoard),
  roundRobin,
  keizer,
  team,
  /** Whoever does not meet them is flagged, and never refused. */
  conditions: optionalInBackups(conditionsSchema),
  categories: list(categorySchema),
  restrictions: list(restrictionSchema),
})
