import { z } from 'zod'
import { ORDERING_CRITERIA, PAIRING_SYSTEMS, RATING_CHOICES, RESTRICTION_STRENGTHS } from '.'
import { categoryId, colour, day, failsAs, line, playerId, points, roundNumber, visibleLine } from './fields'
import { MAX_PLAYERS, MAX_ROUNDS } from './limits'
import { rating } from './player-fields'

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
  } catch {
    return false
  }
}

export const timeZone = z.string().max(60).refine(isTimeZone, failsAs('not-a-time-zone'))

export const tournamentName = visibleLine(120)

const fraction = z
  .tuple([z.int().min(0).max(100), z.int().min(1).max(100)])
  .readonly()
  .refine(([numerator, denominator]) => numerator <= denominator, failsAs('more-than-the-whole'))

const details = z.strictObject({
  city: line(80),
  federation: line(3).toUpperCase(),
  chiefArbiter: line(100),
  deputyArbiters: z.array(line(100).min(1)).max(30).readonly(),
  timeControl: line(120),
  timeControlCode: line(80),
  fideRated: z.boolean(),
})

const scoring = z.strictObject({
  win: points.min(10, failsAs('worth-nothing')),
  draw: points,
  loss: points,
  pairingAllocatedBye: points,
  zeroPointBye: points,
  forfeitLoss: points,
})

const extraPoints = z.strictObject({
  kind: z.enum(['handicap', 'acceleration']),
  bands: z.array(z.strictObject({ rating, points })).max(20).readonly(),
  counted: z.boolean(),
})

const keizer = z.strictObject({
  topValue: z.int().min(2).max(9_999).nullable(),
  addOwnValue: z.boolean(),
  bye: fraction,
  excused: fraction,
  clubDuty: fraction,
  forfeitWin: fraction,
  maxPaidAbsences: z.int().min(0).max(MAX_ROUNDS).nullable(),
  rematchGap: z.int().min(0).max(MAX_ROUNDS).nullable(),
})

const team = z
  .strictObject({
    boards: z.int().min(1).max(30),
    boardColours: z.string().regex(/^W[WB]*$/),
    matchPoints: z.strictObject({ win: points.min(10, failsAs('worth-nothing')), draw: points, loss: points }),
    primaryScore: z.enum(['match-points', 'game-points']),
    secondaryScoreForColours: z.boolean(),
    colourPreferences: z.enum(['type-a', 'type-b', 'none']),
    bye: z.strictObject({ matchPoints: points, gamePoints: points }).nullable(),
  })
  .refine(({ boards, boardColours }) => boardColours.length === boards, failsAs('colour-per-board'))

/** Everything but the categories and restrictions, which have ids and commands of their own. */
export const settingsFields = z.strictObject({
  name: tournamentName,
  system: z.enum(PAIRING_SYSTEMS),
  roundCount: roundNumber,
  schedule: z
    .array(z.strictObject({ date: day.nullable(), time: z.iso.time({ precision: -1 }).nullable() }))
    .max(MAX_ROUNDS)
    .readonly(),
  timeZone,
  details,
  scoring,
  paidAbsences: z.strictObject({ perPlayer: roundNumber, lastRound: roundNumber }).nullable(),
  tieBreaks: z.array(line(20).toUpperCase()).max(12).readonly(),
  rating: z.enum(RATING_CHOICES),
  orderingCriterion: z.enum(ORDERING_CRITERIA),
  initialColour: colour.nullable(),
  lateEntryNumbers: z.enum(['by-rating', 'behind-the-field']),
  lateEntryHalfPoints: z.boolean(),
  postponedGames: z.boolean(),
  baku: z.boolean(),
  extraPoints: extraPoints.nullable(),
  byePreferences: z.boolean(),
  matchFormat: z.boolean(),
  pairByCategory: z.boolean(),
  chess960: z.boolean(),
  roundRobin: z.strictObject({ cycles: roundNumber, swapLastTwoRounds: z.boolean() }),
  keizer,
  team,
})

export type SettingName = keyof z.output<typeof settingsFields>

const age = z.int().min(0).max(120)

export const categoryFields = z.strictObject({
  /** Left out for a new one. */
  id: categoryId.optional(),
  name: visibleLine(40),
  minRating: rating.nullable().default(null),
  maxRating: rating.nullable().default(null),
  minAge: age.nullable().default(null),
  maxAge: age.nullable().default(null),
  womenOnly: z.boolean().default(false),
})

export const restrictionId = z.templateLiteral(['r', z.int()])

const keptApart = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('players'),
    players: z
      .array(playerId)
      .min(2)
      .max(MAX_PLAYERS)
      .readonly()
      .refine((ids) => new Set(ids).size === ids.length, failsAs('repeated')),
  }),
  z.strictObject({ kind: z.enum(['club', 'federation']), only: z.array(line(100).min(1)).max(300).readonly() }),
])

const roundRange = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('all') }),
  z.strictObject({ kind: z.enum(['first', 'last']), count: roundNumber }),
  z
    .strictObject({ kind: z.literal('range'), from: roundNumber, to: roundNumber })
    .refine(({ from, to }) => from <= to, failsAs('ends-before-start')),
])

export const restrictionFields = z.strictObject({
  /** Left out for a new one. */
  id: restrictionId.optional(),
  name: line(60).default(''),
  who: keptApart,
  rounds: roundRange.default({ kind: 'all' }),
  strength: z.enum(RESTRICTION_STRENGTHS).default('rule'),
})
