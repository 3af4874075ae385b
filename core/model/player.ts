import { z } from 'zod'
import { ABSENCE_KINDS, BYE_WISHES, PLAYER_STATUSES, TITLES } from './choices'
import { categoryId, failsAs, line, playerId, roundNumber } from './fields'
import { MAX_K_FACTOR, MAX_ROUNDS } from './limits'
import { anyName, anyPoints, list, optionalInBackups } from './parts'

/** A TRF has four columns for it. */
export const rating = z.int().min(1).max(9_999)

export const playerDetailsSchema = z.object({
  name: anyName(100),
  title: z.enum(TITLES).nullable(),
  sex: z.enum(['m', 'w']).nullable(),
  federation: line(3).toUpperCase(),
  club: line(100),
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Never public. */
  birthDate: z.union(
    [z.literal(''), z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/), z.iso.date()],
    failsAs('not-a-birth-date'),
  ),
  fideId: line(11),
  fideRating: rating.nullable(),
  nationalId: line(11),
  nationalRating: rating.nullable(),
  /** The arbiter's own figure: used when the lists that count have none (C.04.2 2.1). */
  estimatedRating: rating.nullable(),
})

const byePreference = z.strictObject({
  wish: z.enum(BYE_WISHES),
  /** Null for every round. */
  rounds: list(roundNumber, MAX_ROUNDS).nullable(),
})

/** What the arbiter sets for a player in this event. */
export const playerOptions = {
  halfPointByeAllowed: z.boolean(),
  byePreference: byePreference.nullable(),
  /** Categories given by hand, besides those whose rule the player meets. */
  categories: list(categoryId, 50),
  /** On top of any rating band's; see `ExtraPoints`. */
  extraPoints: anyPoints,
  /** A label beside the board number. It never affects the pairing. */
  fixedTable: line(12),
  /** FIDE's development coefficient, as the rating list gives it. Null if it is not known. */
  kFactor: optionalInBackups(z.int().min(1).max(MAX_K_FACTOR).nullable()),
  /** Spectators see a number in place of the name and details. */
  hidden: optionalInBackups(z.boolean()),
}

/** What players and teams have in common. */
export const participation = {
  /** Null until round 1 is paired, unless the arbiter or a file gave numbers. A file may leave gaps. */
  pairingNumber: z.int().min(1).max(9_999).nullable(),
  status: z.enum(PLAYER_STATUSES),
  /** The first round that could include them: above 1 for a late entry. */
  firstRound: z.int().min(1),
  absences: list(z.looseObject({ round: roundNumber, kind: z.enum(ABSENCE_KINDS) })),
}

export const playerSchema = z.looseObject({
  ...playerDetailsSchema.shape,
  ...playerOptions,
  ...participation,
  id: playerId,
})
