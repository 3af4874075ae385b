/** The lists of values that other code reads too. They lie apart from the schema, so that using one loads no zod. */

/** In the order that ranks equal ratings (C.04.2 2.2.2). */
export const FIDE_TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'] as const

/** The titles of FIDE's online arena are shown beside a name, but count for nothing in the rules or a report. */
export const TITLES = [...FIDE_TITLES, 'AGM', 'AIM', 'AFM', 'ACM'] as const
export type Title = (typeof TITLES)[number]

/** `excused` and `club-duty` are worth a zero-point bye, except on a Keizer ladder. */
export const ABSENCE_KINDS = ['zero', 'half', 'full', 'excused', 'club-duty'] as const
export type AbsenceKind = (typeof ABSENCE_KINDS)[number]

export const BYE_WISHES = ['never', 'rather-not', 'rather', 'must'] as const
export type ByeWish = (typeof BYE_WISHES)[number]

/** `away` is absent until further notice. Only `active` players are paired. */
export const PLAYER_STATUSES = ['active', 'away', 'withdrawn', 'expelled'] as const
export type PlayerStatus = (typeof PLAYER_STATUSES)[number]

export const PAIRING_SYSTEMS = ['swiss', 'round-robin', 'keizer', 'team-swiss', 'team-round-robin'] as const
export type PairingSystemName = (typeof PAIRING_SYSTEMS)[number]

export const DEFAULT_SYSTEM: PairingSystemName = 'swiss'

export const RATING_CHOICES = [
  'fide-else-national',
  'national-else-fide',
  'fide',
  'national',
  'highest',
  'lowest',
  'typed',
] as const
export type RatingChoice = (typeof RATING_CHOICES)[number]

/** What orders players of equal rating and title (C.04.2 2.2.3). */
export const ORDERING_CRITERIA = ['name', 'entry', 'youngest', 'oldest', 'fide-id'] as const
export type OrderingCriterion = (typeof ORDERING_CRITERIA)[number]

/** A rule is absolute. A strong wish outranks the colour and float criteria; a weak one only breaks ties. */
export const RESTRICTION_STRENGTHS = ['rule', 'strong-wish', 'weak-wish'] as const
export type RestrictionStrength = (typeof RESTRICTION_STRENGTHS)[number]

/** `rest` is a round robin's free round. It, `excused` and `club-duty` are zero-point byes outside Keizer. */
export const BYE_KINDS = ['pairing-allocated', 'full', 'half', 'zero', 'excused', 'club-duty', 'rest'] as const
export type ByeKind = (typeof BYE_KINDS)[number]

/** How much of a round spectators see; each level includes those before it. */
export const PUBLICATION_LEVELS = ['draft', 'pairings', 'results', 'standings'] as const
export type PublicationLevel = (typeof PUBLICATION_LEVELS)[number]

export const FIDE_MODE_EXITS = [
  'chosen',
  'keizer',
  'pairing-by-category',
  'match-format',
  'postponed-value',
  'not-played',
  'scoring',
  'restriction-changed',
  'wish',
  'bye-preference',
  'extra-points',
] as const
export type FideModeExit = (typeof FIDE_MODE_EXITS)[number]

export const VISIBILITIES = ['private', 'link', 'listed'] as const

/** How spectators see names: `initial` shows "Keller, Mia" as "Mia K." */
export const NAME_FORMS = ['full', 'initial'] as const
export type NameForm = (typeof NAME_FORMS)[number]
