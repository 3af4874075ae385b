import { counted } from '../../../core/text/catalogue'
import type { en } from './en'

export const nl: typeof en = {
  title: (round) => `Uitleg bij ronde ${round}`,
  rounds: 'Rondes',
  toPairings: 'Indeling',
  print: 'Afdrukken',
  notPaired: (round) => `Ronde ${round} is nog niet ingedeeld`,
  beingPaired: 'De ronde wordt ingedeeld. De uitleg verschijnt hier vanzelf.',
  noAccount: 'Roundcall heeft deze ronde niet ingedeeld',
  noAccountHint: 'Alleen een individuele Zwitserse ronde is achteraf uit de borden te analyseren.',
  noCategory: 'Zonder categorie',
  editedTitle: 'Met de hand aangepast',
  edited: (names) => `Deze pagina legt de oorspronkelijke indeling uit. Sindsdien anders geplaatst: ${names}.`,
  changedByHand: 'Met de hand aangepast',
  afterwardsTitle: 'Achteraf geanalyseerd',
  afterwards:
    'Roundcall heeft deze ronde niet ingedeeld. Dit is afgeleid uit de borden en de uitslagen zoals ze er nu staan.',
  breachesTitle: 'Deze borden schenden een absolute regel',
  withOwnRules: 'Deze vergelijking past ook de eigen regels en wensen van het toernooi toe, zoals ze nu zijn.',
  rescored: (names) => `De scores hier zijn die van het moment van indelen. Sindsdien gewijzigd: ${names}.`,
  agrees: 'De FIDE-regels geven precies deze borden.',
  differs: (boards) =>
    `De FIDE-regels geven een andere indeling, met een verschil op ${counted(boards, 'bord', 'borden')}`,
  noLegalPairing: 'Met alleen de FIDE-regels is deze ronde niet in te delen.',
  earlierEngine: (version) =>
    `Versie ${version} van het programma deelde deze ronde in. De huidige beantwoordt nieuwe vragen.`,
  otherEngine: 'Een andere versie van het programma deelde deze ronde in, en de huidige kan die stappen niet nagaan.',
  departuresTitle: 'Eigen keuzes van de organisatie veranderden deze ronde',
  departures: (causes) => `Er is ingedeeld met ${causes}.`,
  causes: { wishes: 'wensen', byePreferences: 'byevoorkeuren', extraPoints: 'extra punten' },
  boardsMoved: (boards) => `Veranderde borden: ${boards}.`,
  byRules: 'Met alleen de FIDE-regels',

  map: 'Kaart van de scoregroepen',
  mapAsText: 'De kaart als tekst',
  withNames: 'Namen',
  legend: {
    float: 'Schuift door naar een lagere groep',
    missed: 'Liep de voorkeurskleur mis',
    virtual: 'Heeft virtuele punten',
  },
  movesTo: (name, group) => `${name} schuift door naar scoregroep ${group}`,
  allMetFromAbove: 'Ieder treft een speler uit een hogere groep.',
  group: (score) => `Scoregroep ${score}`,
  players: (count) => counted(count, 'speler', 'spelers'),
  playersShort: (count) => `${count} sp.`,
  notInThisRound: (names) => `niet in deze ronde: ${names}`,
  fromAbove: (names) => `van boven: ${names}`,

  board: (number) => `Bord ${number}`,
  boardHeading: 'Bord',
  match: (number) => `Wedstrijd ${number}`,
  inTable: 'In de tabel',
  bye: 'Bye',
  showCards: (count) => `Toon ${counted(count, 'bord', 'borden')}`,
  numberAndScore: (number, score) => `nr. ${number} · score ${score}`,
  gotDue: 'Kreeg de voorkeurskleur',
  missedDue: (colour) => `Was toe aan ${colour === 'white' ? 'Wit' : 'Zwart'}`,
  strengths: { mild: 'Lichte voorkeur', strong: 'Sterke voorkeur', absolute: 'Absolute voorkeur' },
  downfloat: '↓ Downfloat',
  upfloat: '↑ Upfloat',
  tell: (name) => `Uitleg voor ${name}`,

  whyFloat: (name) => `Waarom schuift ${name} door, en niet een ander?`,
  whyBye: (name) => `Waarom krijgt ${name} de bye, en niet een ander?`,
  working: 'Het antwoord wordt berekend…',
  isBest: (count, afterwards) =>
    `${afterwards ? 'Deze keuze' : 'De keuze van het programma'} is de beste: ` +
    (count === 1
      ? 'de enige andere kandidaat doet het niet beter.'
      : `geen van de ${count} andere kandidaten doet het beter.`),
  notBest: (count) => `Deze keuze is niet de beste: ${counted(count, 'kandidaat doet', 'kandidaten doen')} het beter.`,
  cannotBeBest:
    'Geen kandidaat doet het beter op de criteria, maar deze ronde schendt een absolute regel en kan dus niet de beste zijn.',
  nobodyElse: 'Er was geen andere kandidaat.',
  higherScores: 'Alle anderen hadden een hogere score, en vallen daardoor hoe dan ook af.',
  mustHaveBye: (name) => `Voor ${name} is ingesteld dat de bye moet, en dat gaat voor elke score.`,
  verdicts: {
    worse: (criterion) => `Slechter op ${criterion}`,
    impossible: (criterion) => `Onmogelijk: ${criterion}`,
    equal: 'Even goed',
    better: 'Beter',
    ownRule: 'eigen regels',
  },
  showBoards: 'Borden en criteria',
  criterion: 'Criterium',
  decides: 'beslist',
  more: (count) => `Nog ${count}`,
  seeEquals: 'Zie de even goede alternatieven',
  equals: 'Even goede alternatieven',
  fixedOrder: {
    tie: 'Deze kosten niets. Dan wint de eerste in een vaste volgorde, die begint met de twee helften op nummer.',
    rearranged: 'Daarna komen herschikkingen van de onderste helft,',
    exchanged: 'en pas als die op zijn, wissels tussen de helften.',
  },
  ifFloat: (name, real) => `Als ${name} doorschoof in plaats van ${real}`,
  ifBye: (name, real) => `Als ${name} de bye kreeg in plaats van ${real}`,
  asPaired: 'Zoals ingedeeld',
  alternative: 'Alternatief',
  movesDown: (names) => `↓ Schuift door: ${names}`,
  takesBye: (name) => `Bye: ${name}`,
  unchanged: (count) =>
    count === 0 ? 'Geen bord blijft gelijk.' : `${counted(count, 'bord blijft', 'borden blijven')} gelijk.`,
  manyChange: (count) => `Er veranderen ${count} borden, dus alleen dat van deze speler staat hier.`,

  whyNotMeet: 'Waarom troffen deze twee elkaar niet?',
  chooseTwo: 'Kies twee spelers',
  whyNot: (one, two) => `Waarom niet ${one} tegen ${two}?`,
  didMeet: 'Deze twee zijn tegen elkaar ingedeeld.',
  notInPairing: (name) => `${name} is in deze ronde niet ingedeeld.`,
  notInCategory: (name) => `${name} is niet in deze categorie ingedeeld.`,

  outdatedRounds: (rounds) =>
    `Een eerdere versie maakte enkele bewaarde antwoorden. Rondes: ${rounds}. Geen indeling verandert.`,
  outdatedAnswer: (version) => `Versie ${version} maakte dit antwoord. Het kan verouderd zijn.`,
  refresh: 'Opnieuw berekenen',
}
