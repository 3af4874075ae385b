import type { FieldChange, OutOfPlace } from '../../facts/details'
import type { AbsenceKind, PlayerStatus } from '../../model'
import type { PlayerField } from '../../model/player-fields'
import { formatPoints } from '../../model/points'
import { listOf } from '../catalogue'
import { fromTo, nameList } from '../facts'

const fields: Record<PlayerField, string> = {
  name: 'name',
  title: 'title',
  sex: 'sex',
  federation: 'federation',
  club: 'club',
  birthDate: 'date of birth',
  fideId: 'FIDE ID',
  fideRating: 'FIDE rating',
  nationalId: 'national ID',
  nationalRating: 'national rating',
  estimatedRating: 'estimated rating',
  halfPointByeAllowed: 'right to a half-point bye',
  byePreference: 'bye preference',
  categories: 'categories',
  extraPoints: 'extra points',
  fixedTable: 'fixed table',
}

const absences: Record<AbsenceKind, string> = {
  zero: 'a zero-point bye',
  half: 'a half-point bye',
  full: 'a full-point bye',
  excused: 'an excused absence',
  'club-duty': 'an absence on club duty',
}

const statuses: Record<PlayerStatus, string> = {
  active: 'is back in the pairings',
  away: 'is away until further notice',
  withdrawn: 'withdrew',
  expelled: 'was expelled',
}

export const valueChange = (change: FieldChange<PlayerField>): string =>
  change.field === 'extraPoints'
    ? fromTo({ ...change, from: formatPoints(Number(change.from)), to: formatPoints(Number(change.to)) })
    : fromTo(change)

export const moves = (moved: readonly OutOfPlace[]): string =>
  nameList(moved.map(({ name, number, rightfulNumber }) => `${name} ${number} → ${rightfulNumber}`))

export const en = {
  fields,
  refusals: {
    'born-in-the-future': (f: { name: string; birthDate: string }) =>
      `The date of birth of ${f.name}, ${f.birthDate}, lies in the future.`,
    'born-too-long-ago': (f: { name: string; birthDate: string }) =>
      `The date of birth of ${f.name}, ${f.birthDate}, is too long ago to be right.`,
    'too-many-players': (f: { limit: number }) => `A tournament holds at most ${f.limit} players.`,
    'field-is-closed': () => 'The schedule is made for this field. Unpair it before adding or removing a player.',
    'player-was-paired': (f: { name: string; round: number }) =>
      `${f.name} was paired in round ${f.round} and stays on record. Withdraw the player instead.`,
    'beyond-last-round': (f: { round: number; roundCount: number }) =>
      `There is no round ${f.round}: the last round is ${f.roundCount}.`,
    'already-paired-in-round': (f: { name: string; round: number }) =>
      `${f.name} is already paired in round ${f.round}. Enter a forfeit, or change that round by hand.`,
    'half-point-bye-not-allowed': (f: { name: string }) => `${f.name} may not take a half-point bye.`,
    'only-in-a-swiss': () => 'This is only possible in an individual Swiss.',
    'numbers-are-final': (f: { round: number }) =>
      `Pairing numbers are final once round ${f.round} is paired (C.04.2 2.3).`,
    'ratings-differ': (f: { names: readonly string[] }) =>
      `Only players with equal ratings can exchange numbers, and these differ: ${nameList(f.names)}.`,
    'numbers-out-of-place': (f: { round: number; outOfPlace: readonly OutOfPlace[] }) =>
      `The pairing numbers do not follow the ratings: ${moves(f.outOfPlace)}. Renumber, or pair anyway.`,
  },
  warnings: {
    'another-half-point-bye': (f: { name: string; count: number }) =>
      `${f.name} will have ${f.count} half-point byes. Events normally allow one (C.05 6.7.4).`,
    'full-point-bye-is-exceptional': (f: { name: string }) =>
      `A full-point bye is exceptional. ${f.name} can no longer get the pairing-allocated bye, and reports mention it.`,
  },
  log: {
    'players-added': (f: { count: number; names: readonly string[]; firstRound: number }) =>
      `Entered ${nameList(f.names, f.count)}${f.firstRound > 1 ? `, from round ${f.firstRound}` : ''}.`,
    'player-edited': (f: { name: string; changes: readonly FieldChange<PlayerField>[] }) =>
      `Changed ${listOf(
        'en',
        f.changes.map((change) => fields[change.field] + valueChange(change)),
      )} of ${f.name}.`,
    'player-removed': (f: { name: string }) => `Removed ${f.name}.`,
    'absence-set': (f: { name: string; round: number; absence: AbsenceKind | null }) =>
      f.absence
        ? `Gave ${f.name} ${absences[f.absence]} in round ${f.round}.`
        : `Took back the absence of ${f.name} in round ${f.round}.`,
    'status-set': (f: { name: string; status: PlayerStatus }) => `${f.name} ${statuses[f.status]}.`,
    renumbered: (f: { moved: readonly OutOfPlace[] }) => `Renumbered by rating: ${moves(f.moved)}.`,
    'numbers-exchanged': (f: { names: readonly string[] }) => `Exchanged two pairing numbers: ${nameList(f.names)}.`,
    'numbers-kept': (f: { round: number; names: readonly string[] }) =>
      `Paired round ${f.round} with numbers that do not follow the ratings: ${nameList(f.names)}.`,
  },
}
