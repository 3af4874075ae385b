import { counted, listOf } from '../catalogue'
import { nameList, numberList } from '../facts'
import type { en } from './en'

const systems: typeof en.systems = {
  swiss: 'FIDE Dutch',
  'round-robin': 'Bergertabellen',
  keizer: 'Keizer',
  'team-swiss': 'FIDE Zwitsers voor teams',
  'team-round-robin': 'Bergertabellen voor teams',
}

const colours = { white: 'Wit', black: 'Zwart' }

const missing = { name: 'een naam', 'round-dates': 'een datum voor elke ronde', 'tie-breaks': 'tiebreaks' }

const levels = {
  draft: 'niets',
  pairings: 'de indeling',
  results: 'de indeling en uitslagen',
  standings: 'de indeling, uitslagen en stand',
}

const visibilities = { private: 'privé', link: 'open voor wie de link heeft', listed: 'openbaar en vermeld' }

export const nl: typeof en = {
  systems,
  refusals: {
    'round-already-paired': (f) => `Ronde ${f.round} is al ingedeeld.`,
    'round-out-of-order': (f) => `Ronde ${f.next} moet vóór ronde ${f.round} worden ingedeeld.`,
    'all-rounds-paired': (f) => `Ronde ${f.roundCount} was de laatste ronde.`,
    'set-up-incomplete': (f) =>
      `Het toernooi mist nog ${listOf(
        'nl',
        f.missing.map((setting) => missing[setting]),
      )}.`,
    'results-missing': (f) => `Ronde ${f.round} heeft geen uitslag op bord ${numberList('nl', f.boards)}.`,
    'hand-edit-open': (f) => `Ronde ${f.round} wordt met de hand aangepast. Rond dat eerst af of verwerp het.`,
    'round-not-published': (f) => `Ronde ${f.round} is nog niet gepubliceerd.`,
    'too-few-to-pair': (f) => `Voor ronde ${f.round} zijn minstens twee aanwezige deelnemers nodig.`,
    'too-many-boards': (f) => `Een toernooi heeft over alle rondes samen hoogstens ${f.limit} borden.`,
    'number-is-shared': (f) =>
      `Twee spelers hebben startnummer ${f.number}. Geef de spelers opnieuw hun nummers op de pagina Spelers.`,
    'placed-twice': (f) =>
      `${f.name} staat twee keer in ronde ${f.round}. Haal die speler met een handmatige wijziging van een van die plaatsen af.`,
    'no-legal-pairing': (f) =>
      `Ronde ${f.round} heeft geen geldige indeling${f.category ? ` in ${f.category}` : ''}. Deel met de hand in.`,
    'bye-preferences-block': (f) =>
      `Ronde ${f.round} lukt alleen als een van hen toch de bye neemt: ${nameList(f.names)}.`,
    'not-the-last-round': (f) => `Alleen de indeling van de laatste ronde, ${f.last}, kan worden verwijderd.`,
    'sent-round-stays': (f) => `Ronde ${f.round} is ingestuurd voor de rating en kan niet worden verwijderd.`,
    'round-has-results': (f) => `Ronde ${f.round} heeft al uitslagen.`,
    'schedule-is-fixed': () => 'Een rondtoernooi volgt de tabel, dus opnieuw indelen verandert niets.',
    'not-chess960': () => 'Dit is geen Chess960-toernooi.',
  },
  warnings: {
    'too-many-rounds': (f) =>
      `Met ${f.field} deelnemers kun je ${counted(f.most, 'ronde', 'rondes')} spelen, geen ${f.roundCount}.`,
    'round-count-does-not-fit': (f) =>
      `Dit rondtoernooi duurt ${counted(f.needed, 'ronde', 'rondes')}, maar er zijn er ${f.roundCount} gepland.`,
    'players-sit-out': (f) => `Spelen niet in ronde ${f.round}: ${nameList(f.names)}.`,
    'provisional-scores': (f) => `Ingedeeld op een voorlopige score door een uitgestelde partij: ${nameList(f.names)}.`,
    'bye-preferences-ignored': (f) =>
      `Het toernooi telt voor de FIDE-rating, dus deze byevoorkeuren gelden niet: ${nameList(f.names)}.`,
    'most-pairs-are-barred': (f) => `De regels verbieden in ronde ${f.round} meer dan de helft van alle paren.`,
    'no-opponent-left': (f) => `In ronde ${f.round} is er geen tegenstander meer voor: ${nameList(f.names)}.`,
    'round-will-be-impossible': (f) => `Zoals het er nu voor staat heeft ronde ${f.round} geen geldige indeling.`,
    rematch: (f) => `Bord ${f.board}: ${f.white} en ${f.black} speelden al in ronde ${f.metIn} (C.04.1 2).`,
    'forbidden-pair': (f) => `Bord ${f.board}: een regel van dit toernooi houdt ${f.white} en ${f.black} uit elkaar.`,
    'bye-not-allowed': (f) =>
      `${f.name} mag de bye niet krijgen, na een bye of winst zonder partij in ronde ${f.since} (C.04.1 4).`,
    'third-colour-in-a-row': (f) =>
      `Bord ${f.board}: ${f.name} heeft drie keer op rij ${colours[f.colour]} (C.04.1 7).`,
    'colour-difference-too-large': (f) =>
      `Bord ${f.board}: ${f.name} heeft meer dan twee keer vaker ${colours[f.colour]} dan de andere kleur (C.04.1 6).`,
    'both-colours-wrong': (f) => `Bord ${f.board}: ${f.white} hoort Zwart te hebben en ${f.black} Wit (C.04.3 5.2.1).`,
    'empty-seat': (f) => `Bord ${f.board} heeft een lege plaats.`,
    'seated-twice': (f) => `${f.name} staat twee keer in de ronde.`,
    'left-out': (f) => `${f.name} heeft geen bord en geen bye.`,
    'round-becomes-a-draft': (f) => `Ronde ${f.round} is gepubliceerd. Ze wordt een concept tot je weer publiceert.`,
    'tournament-becomes-public': () => 'Het toernooi is privé. Publiceren opent het voor iedereen met de link.',
    'position-is-replaced': (f) => `Dit vervangt stelling ${f.position}, ${f.rank}.`,
  },
  log: {
    'round-paired': (f) => `Ronde ${f.round} ingedeeld (${systems[f.system]}): ${counted(f.boards, 'bord', 'borden')}.`,
    'round-unpaired': (f) =>
      `Ronde ${f.round} verwijderd${f.results > 0 ? `, met ${counted(f.results, 'uitslag', 'uitslagen')}` : ''}.`,
    'round-published': (f) =>
      f.level === 'draft'
        ? `Ronde ${f.round} weer concept gemaakt.`
        : `Ronde ${f.round}: ${levels[f.level]} gepubliceerd.`,
    'publishing-set': (f) =>
      `Het toernooi is nu ${visibilities[f.visibility]}. Een nieuwe ronde toont eerst ${levels[f.newRounds]}.`,
    'position-drawn': (f) => `Stelling ${f.position}, ${f.rank}, geloot voor ronde ${f.round}.`,
  },
}
