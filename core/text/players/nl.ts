import type { AbsenceKind, PlayerStatus } from '../../model'
import type { PlayerField } from '../../model/player-fields'
import { listOf } from '../catalogue'
import { nameList } from '../facts'
import { type en, moves, valueChange } from './en'

const fields: Record<PlayerField, string> = {
  name: 'naam',
  title: 'titel',
  sex: 'geslacht',
  federation: 'bond',
  club: 'club',
  birthDate: 'geboortedatum',
  fideId: 'FIDE-ID',
  fideRating: 'FIDE-rating',
  nationalId: 'bondsnummer',
  nationalRating: 'nationale rating',
  estimatedRating: 'geschatte rating',
  halfPointByeAllowed: 'recht op een halve-puntsbye',
  byePreference: 'byevoorkeur',
  categories: 'categorieën',
  extraPoints: 'extra punten',
  fixedTable: 'vaste tafel',
}

const absences: Record<AbsenceKind, string> = {
  zero: 'een nulpuntsbye',
  half: 'een halve-puntsbye',
  full: 'een volle-puntsbye',
  excused: 'een afmelding',
  'club-duty': 'een afwezigheid wegens clubplicht',
}

const statuses: Record<PlayerStatus, string> = {
  active: 'wordt weer ingedeeld',
  away: 'is tot nader bericht afwezig',
  withdrawn: 'heeft zich teruggetrokken',
  expelled: 'is uitgesloten',
}

export const nl: typeof en = {
  fields,
  refusals: {
    'born-in-the-future': (f) => `De geboortedatum van ${f.name}, ${f.birthDate}, ligt in de toekomst.`,
    'born-too-long-ago': (f) => `De geboortedatum van ${f.name}, ${f.birthDate}, is te lang geleden om te kloppen.`,
    'too-many-players': (f) => `Een toernooi heeft hoogstens ${f.limit} spelers.`,
    'field-is-closed': () => 'Het schema is voor dit veld gemaakt. Verwijder het voordat je het veld wijzigt.',
    'player-was-paired': (f) => `${f.name} is in ronde ${f.round} ingedeeld en blijft staan. Trek de speler terug.`,
    'beyond-last-round': (f) => `Ronde ${f.round} bestaat niet: de laatste ronde is ${f.roundCount}.`,
    'already-paired-in-round': (f) =>
      `${f.name} is al ingedeeld in ronde ${f.round}. Geef een reglementaire uitslag of pas de ronde met de hand aan.`,
    'half-point-bye-not-allowed': (f) => `${f.name} mag geen halve-puntsbye nemen.`,
    'only-in-a-swiss': () => 'Dit kan alleen in een individueel Zwitsers toernooi.',
    'numbers-are-final': (f) => `Startnummers liggen vast zodra ronde ${f.round} is ingedeeld (C.04.2 2.3).`,
    'ratings-differ': (f) =>
      `Alleen spelers met gelijke rating kunnen van nummer wisselen, en deze verschillen: ${nameList(f.names)}.`,
    'numbers-out-of-place': (f) =>
      `De startnummers volgen de ratings niet: ${moves(f.outOfPlace)}. Hernummer, of deel toch in.`,
  },
  warnings: {
    'another-half-point-bye': (f) => `${f.name} krijgt ${f.count} halve-puntsbyes. Eén is gebruikelijk (C.05 6.7.4).`,
    'full-point-bye-is-exceptional': (f) =>
      `Een volle-puntsbye is uitzonderlijk. ${f.name} kan geen indelingsbye meer krijgen, en rapporten vermelden het.`,
  },
  log: {
    'players-added': (f) =>
      `Ingeschreven${f.firstRound > 1 ? ` vanaf ronde ${f.firstRound}` : ''}: ${nameList(f.names, f.count)}.`,
    'player-edited': (f) =>
      `Van ${f.name} gewijzigd: ${listOf(
        'nl',
        f.changes.map((change) => fields[change.field] + valueChange(change)),
      )}.`,
    'player-removed': (f) => `${f.name} verwijderd.`,
    'absence-set': (f) =>
      f.absence
        ? `${f.name} krijgt in ronde ${f.round} ${absences[f.absence]}.`
        : `Afwezigheid van ${f.name} in ronde ${f.round} ingetrokken.`,
    'status-set': (f) => `${f.name} ${statuses[f.status]}.`,
    renumbered: (f) => `Hernummerd op rating: ${moves(f.moved)}.`,
    'numbers-exchanged': (f) => `Twee startnummers gewisseld: ${nameList(f.names)}.`,
    'numbers-kept': (f) => `Ronde ${f.round} ingedeeld met nummers die de ratings niet volgen: ${nameList(f.names)}.`,
  },
}
