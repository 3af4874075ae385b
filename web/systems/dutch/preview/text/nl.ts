import { counted } from '../../../../../core/text/catalogue'
import type { en } from './en'

const boards = (count: number): string => counted(count, 'bord', 'borden')

export const nl: typeof en = {
  previewRound: (round) => `Vooruitblik ronde ${round}`,
  title: (round) => `Vooruitblik op ronde ${round}`,
  summary: (games, total) =>
    games === 0
      ? 'Alle uitslagen zijn binnen. Er wordt niets opgeslagen tot de ronde is ingedeeld.'
      : `${counted(games, 'lopende partij', 'lopende partijen')}, ${total} combinaties van uitslagen. Er wordt geen ronde opgeslagen.`,
  backToRound: (round) => `Ronde ${round}`,
  print: 'Afdrukken',
  working: 'Elke combinatie van uitslagen wordt ingedeeld',
  progress: (done, total) => `${done} van ${total} klaar. Geen bord staat vast voordat ze er alle zijn.`,
  stillPlaying: 'Nog bezig',
  boardNumber: (board) => `Bord ${board}`,
  boardNumbers: (list) => `Borden ${list}`,
  boardOfRound: (board, round) => `Bord ${board} van ronde ${round}`,
  unforeseen: (game, result, isForfeit) =>
    `${game} eindigde ${isForfeit ? `reglementair (${result})` : `in ${result}`}. ` +
    `Dat zat niet bij de combinaties, dus alles wordt opnieuw berekend.`,
  unpairable: (count, total) =>
    `In ${count} van de ${total} combinaties bestaat geen geldige indeling, dus geen enkel bord is zeker.`,
  numbersOutOfPlace:
    'De startnummers volgen de ratings niet. De vooruitblik laat ze zo; wil je hernummeren, doe dat dan vóór het aankondigen.',
  toPlayers: 'Naar de spelers',

  counts: 'Borden naar hoe zeker ze zijn',
  kinds: { fixed: 'Vast', 'may-shift': 'Kan schuiven', 'colours-open': 'Kleuren open', open: 'Open' },
  kindHelp: {
    fixed: 'Spelers, kleuren en nummer zijn zeker.',
    'may-shift': 'Spelers en kleuren staan vast, het nummer niet.',
    'colours-open': 'Deze twee treffen elkaar, maar elk kan wit krijgen.',
    open: 'Wie hier speelt hangt af van de uitslagen.',
  },
  views: { boards: 'Op bord', names: 'Op naam' },
  findPlayer: 'Zoek een speler',
  chooseAName: 'Kies een naam om te zien welke uitslagen welke tegenstander geven.',
  players: 'Spelers',
  status: 'Status',
  decidedBy: (games) => `Hangt af van ${games.toLowerCase()}`,
  decidedByLot: 'Hangt af van de loting van de eerste kleur',
  isAnnounced: 'Aangekondigd',
  more: (count) => `Nog ${count}`,
  bye: 'Bye',
  theBye: 'de bye',
  oneOf: (count) => `een van ${count} spelers`,
  removed: 'Verwijderde speler',
  casesOf: (name, round) => `${name} in ronde ${round}`,
  anyResult: 'elke',
  or: 'of',
  suppose: 'Stel…',
  gets: 'Speelt dan',
  against: (colour, opponent) => `${colour ?? 'Een gelote kleur'} tegen ${opponent}`,
  noLegalPairing: 'Geen geldige indeling',

  sheets: { boards: 'Vaste borden', names: 'Vooruitblik op naam' },
  provisional: 'Voorlopig: de ronde is nog niet ingedeeld.',
  noneFixed: 'Er staat nog geen bord vast',
  announceWhenPrinting: 'Vaste borden aankondigen bij het afdrukken',

  announce: 'Vaste borden aankondigen',
  announced: (count, round) => `${boards(count)} van ronde ${round} aangekondigd`,
  announcedBy: (name, time) => `Door ${name} om ${time}.`,
  openPreview: 'Open de vooruitblik',
  showOnPhones: 'Toon op telefoons van spelers',
  takeOffPhones: 'Van telefoons halen',
  onPhones: 'Gepubliceerd als voorlopig.',
  withdraw: 'Aankondiging intrekken',
  withdrawTitle: (round) => `De aangekondigde borden van ronde ${round} intrekken?`,
  withdrawEffect: 'Ze verdwijnen van de openbare pagina’s, en de indeling wordt er niet meer mee vergeleken.',
  inDoubt: (round) => `De aangekondigde borden van ronde ${round} kloppen misschien niet meer`,
  changed: (causes) => `Sinds de aankondiging of de laatste controle ${causes}.`,
  causes: {
    result: 'is een uitslag gewijzigd',
    forfeit: 'is een reglementaire uitslag ingevoerd of gewijzigd',
    players: 'zijn de in te delen spelers gewijzigd',
    restrictions: 'zijn de verboden paren of wensen gewijzigd',
    settings: 'zijn de instellingen of virtuele punten gewijzigd',
    boards: 'is een eerdere ronde gewijzigd',
  },
  offPhonesMeanwhile: 'De telefoons van de spelers tonen ze zolang niet.',
  checkAgain: 'Opnieuw controleren',
  allStillFixed: (count) => `Elk aangekondigd bord staat nog vast (${count}).`,
  uncertain: (count) => `${boards(count)} ${count === 1 ? 'is' : 'zijn'} onzeker geworden:`,

  allHeld: (count) => (count === 1 ? 'Het aangekondigde bord klopt.' : `Alle ${count} aangekondigde borden kloppen.`),
  broken: (count, total) =>
    `${count} van ${counted(total, 'aangekondigd bord', 'aangekondigde borden')} ${count === 1 ? 'wijkt' : 'wijken'} af van de indeling`,
  moveTheCards: 'De indeling geldt. Verplaats de naambordjes en licht deze spelers in.',
  asAnnounced: 'Aangekondigd',
  asPaired: 'Ingedeeld',
  whatDiffers: 'Verschil',
  differences: { opponent: 'tegenstander', colour: 'kleur', number: 'nummer' },
  hasNoBoard: (name) => `${name} heeft geen bord`,
}
