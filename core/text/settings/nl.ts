import type { RestrictionChange, SettingsConflict } from '../../facts/details'
import type { SettingName } from '../../model/settings-fields'
import { describeTieBreakProblem } from '../../standings/text/problems'
import { counted, listOf } from '../catalogue'
import { nameList, numberList } from '../facts'
import { type en, utcTime, valueChange } from './en'

const names: Record<SettingName, string> = {
  name: 'de naam',
  system: 'het indelingssysteem',
  roundCount: 'het aantal rondes',
  schedule: 'de rondedata',
  timeZone: 'de tijdzone',
  details: 'de toernooigegevens',
  scoring: 'de puntentelling',
  paidAbsences: 'punten bij afwezigheid',
  tieBreaks: 'de tiebreaks',
  rating: 'de rating die telt',
  orderingCriterion: 'de volgorde bij gelijke rating',
  initialColour: 'de beginkleur',
  lateEntryNumbers: 'de nummering van late inschrijvers',
  lateEntryHalfPoints: 'halve-puntsbyes voor late inschrijvers',
  postponedGames: 'uitgestelde partijen',
  baku: 'de Baku-versnelling',
  extraPoints: 'extra punten',
  byePreferences: 'byevoorkeuren',
  matchFormat: 'de matchvorm',
  pairByCategory: 'indelen per categorie',
  chess960: 'Chess960',
  roundRobin: 'de omlopen',
  keizer: 'de Keizerwaarden',
  team: 'de wedstrijdinstellingen',
}

const conflicts: Record<SettingsConflict, string> = {
  'baku-system': 'De Baku-versnelling vraagt een Zwitsers toernooi dat het hele veld samen indeelt.',
  'baku-scoring': 'Voor Baku is winst twee remises waard en verlies niets, en gaan bij teams de matchpunten voor.',
  'match-format-system': 'De matchvorm is voor een individueel Zwitsers toernooi of rondtoernooi.',
  'match-format-rounds': 'De matchvorm vraagt een even aantal rondes.',
  'categories-system': 'Indelen per categorie is voor een individueel Zwitsers toernooi of rondtoernooi.',
  'categories-missing': 'Indelen per categorie vraagt minstens één categorie.',
  'loss-above-draw': 'Verlies moet minder waard zijn dan winst, en niet meer dan remise.',
}

const listed = (settings: readonly SettingName[]): string =>
  listOf(
    'nl',
    settings.map((name) => names[name]),
  )

function restriction(f: RestrictionChange): string {
  const strength = { rule: 'regel', 'strong-wish': 'sterke wens', 'weak-wish': 'zwakke wens' }[f.strength]
  const who = { players: 'deze spelers', club: 'clubgenoten', federation: 'landgenoten' }[f.who]
  const { rounds } = f
  let when = 'in elke ronde'
  if (rounds.kind === 'range') when = `in ronde ${rounds.from}–${rounds.to}`
  else if (rounds.kind !== 'all') {
    when = `in de ${rounds.kind === 'first' ? 'eerste' : 'laatste'} ${counted(rounds.count, 'ronde', 'rondes')}`
  }
  return `een ${strength} die ${who} ${when} uit elkaar houdt${f.names.length > 0 ? `: ${nameList(f.names)}` : ''}`
}

export const nl: typeof en = {
  names,
  refusals: {
    'settings-are-fixed': (f) => `Zodra een ronde is ingedeeld ligt dit vast: ${listed(f.settings)}.`,
    'locked-in-fide-mode': (f) => `De FIDE-modus heeft ${listed(f.settings)} vastgezet, want ronde 1 is ingedeeld.`,
    'fewer-rounds-than-paired': (f) => `Er zijn al ${f.paired} rondes ingedeeld.`,
    'settings-conflict': (f) => conflicts[f.conflict],
    'unusable-tie-break': (f) => describeTieBreakProblem(f, 'nl'),
    'no-such-category': () => 'Die categorie bestaat niet. Misschien is ze zojuist verwijderd.',
    'no-such-restriction': () => 'Die regel of wens bestaat niet. Misschien is die zojuist verwijderd.',
    'categories-are-fixed': () => 'Categorieën worden apart ingedeeld, dus zij en hun leden liggen na ronde 1 vast.',
    'category-is-empty': (f) => `Niemand past in ${f.name}: een ondergrens ligt boven de bovengrens.`,
    'list-is-full': (f) => `In deze lijst passen hoogstens ${f.limit} regels.`,
  },
  warnings: {
    'round-dated-too-early': (f) => `Ronde ${f.round} staat op een eerder moment dan ronde ${f.previous}.`,
    'announced-settings-change': (f) =>
      `Dit wijzigt ${listed(f.settings)} na de start. Ingedeelde rondes blijven staan; de stand kan veranderen.`,
    'sent-games-are-dropped': (f) =>
      `Al ingestuurd en hierna weg: ${counted(f.count, 'partij', 'partijen')} uit ronde ${numberList('nl', f.rounds)}.`,
  },
  log: {
    'settings-changed': (f) =>
      `Gewijzigd: ${listOf(
        'nl',
        f.changes.map((change) => names[change.field] + valueChange(change, 'aan', 'uit')),
      )}.`,
    'category-saved': (f) => `Categorie ${f.name} opgeslagen.`,
    'category-removed': (f) => `Categorie ${f.name} verwijderd.`,
    'restriction-changed': (f) =>
      `${{ added: 'Toegevoegd', changed: 'Gewijzigd', removed: 'Verwijderd' }[f.change]}: ${restriction(f)}.`,
    'logo-set': (f) => (f.removed ? 'Logo verwijderd.' : 'Logo ingesteld.'),
    restored: (f) => `Teruggegaan naar het herstelpunt van ${utcTime(f.takenAt)}.`,
  },
}
