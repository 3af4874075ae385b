import { z } from 'zod'
import { announcementSchema } from './announcement'
import { FIDE_MODE_EXITS, NAME_FORMS, PUBLICATION_LEVELS, VISIBILITIES } from './choices'
import { colour, day, logoSchema, playerId, roundNumber } from './fields'
import { MAX_PLAYERS, MAX_ROUNDS } from './limits'
import { movesSchema } from './moves'
import { anyPoints, list, optionalInBackups, participantId } from './parts'
import { playerSchema } from './player'
import { reportingSchema, reportNoteSchema } from './reporting'
import { roundSchema } from './round'
import { settingsSchema } from './settings'
import { teamSchema } from './team'

const numbering = z.looseObject({
  /** `pairing` numbers came with round 1 of a Swiss and go when it is unpaired; the others stay. */
  origin: z.enum(['pairing', 'file', 'hand', 'rating', 'entry', 'lot']),
  /** The seed of a drawing of lots. */
  seed: z.number().nullable(),
  /** Players whose numbers do not follow their ratings, and whom the arbiter chose to leave so. */
  acceptedOutOfPlace: list(playerId),
})

const plannedVirtualPoints = z.looseObject({
  fromRound: roundNumber,
  toRound: roundNumber,
  points: anyPoints,
  participants: list(participantId),
})

const publishing = z.looseObject({
  visibility: z.enum(VISIBILITIES),
  /** The level at which a round is published as soon as it is paired; `draft` to publish by hand. */
  newRounds: z.enum(PUBLICATION_LEVELS),
  names: optionalInBackups(z.enum(NAME_FORMS)),
  /** False while `names` is only the default. The desk asks for a choice once children play in a public event. */
  namesChosen: optionalInBackups(z.boolean()),
  /** How `initial` reads a name that has no comma and gives no other sign. Null to go by the other names. */
  surnameFirst: optionalInBackups(z.boolean().nullable()),
  hideClubs: optionalInBackups(z.boolean()),
})

/** The model's types are inferred from this, and backups are checked against it. */
export const tournamentSchema = z.looseObject({
  settings: settingsSchema,
  /** By round, the date that a person or a file gave it. Any other date in the schedule is only assumed. */
  confirmedDates: optionalInBackups(list(day.nullable(), MAX_ROUNDS)),
  /** In order of entry. */
  players: list(playerSchema, MAX_PLAYERS),
  teams: list(teamSchema, MAX_PLAYERS),
  /** The paired rounds: round n is at index n − 1. */
  rounds: list(roundSchema, MAX_ROUNDS),
  /** The number in the next id of any kind, so that none is used twice. */
  nextId: z.int().min(1).max(1_000_000_000),
  /** Null until pairing numbers are given. */
  numbering: numbering.nullable(),
  /** The lot of C.04.3 5.1, when the arbiter set no initial colour. */
  drawnColour: colour.nullable(),
  /** How often lots were drawn since the tournament began. It picks the seed of the next drawing. */
  lotsDrawn: optionalInBackups(z.int().min(0)),
  /** The last member of Baku's group A (C.04.7 1.3.2). */
  lastOfGroupA: participantId.nullable(),
  plannedVirtualPoints: list(plannedVirtualPoints),
  /** Null while the event is in FIDE mode. Leaving is permanent. */
  fideModeExit: z.looseObject({ round: z.int(), cause: z.enum(FIDE_MODE_EXITS) }).nullable(),
  reportNotes: list(reportNoteSchema),
  /** At most one for a round. */
  announcements: optionalInBackups(list(announcementSchema)),
  /** For the printed documents: a PNG as a `data:` URL. */
  logo: optionalInBackups(logoSchema),
  /** To and from the other sections of a festival. */
  moves: optionalInBackups(movesSchema),
  publishing,
  /** Those who were hidden when they left the list of players. A restore point brings them back hidden. */
  hiddenLeavers: optionalInBackups(list(playerId)),
  reporting: reportingSchema,
})
