import type { Edit } from '../../commands/hand-edits/edits'
import { formatResult } from '../../model'
import { listOf } from '../catalogue'
import { numberList } from '../facts'
import type { en } from './en'
import { type EditedWithResults, wording } from './facts'

const byes: typeof en.byes = {
  'pairing-allocated': 'bye door de indeling',
  full: 'bye met een heel punt',
  half: 'bye met een half punt',
  zero: 'afwezig',
  excused: 'afgemeld',
  'club-duty': 'clubverplichting',
  rest: 'vrije ronde',
}

const edits: Record<Edit['kind'], string> = {
  'trade-seats': 'Plaatsen geruild',
  'take-off': 'Speler van het bord gehaald',
  'allocate-bye': 'Bye van de indeling gegeven',
  substitute: 'Speler vervangen',
  seat: 'Lege plaats bezet',
  'new-board': 'Nieuw bord gemaakt',
  'full-point-bye': 'Bye met een heel punt gewijzigd',
  'delete-board': 'Leeg bord verwijderd',
  'hide-board': 'Leeg bord verborgen of getoond',
  reseat: 'Indeling hersteld',
}

const { excerpt, pairs, because } = wording({
  board: 'bord',
  bye: 'bye',
  vacant: 'leeg',
  nothing: 'niets',
  noPairing: 'geen geldige indeling',
  reason: 'Reden',
  byes,
})

function editedPlaces({ boards, matches }: EditedWithResults): string {
  if (matches.length > 0)
    return `gewijzigde ${matches.length > 1 ? 'wedstrijden' : 'wedstrijd'} ${numberList('nl', matches)}`
  return `${boards.length > 1 ? 'gewijzigde borden' : 'gewijzigd bord'} ${numberList('nl', boards)}`
}

export const nl: typeof en = {
  byes,
  refusals: {
    'not-on-a-board': (f) => `${f.name} zit deze ronde niet aan een bord.`,
    'already-on-a-board': (f) => `${f.name} zit al aan een bord. Haal die speler daar eerst af.`,
    'seat-is-taken': (f) => `Die plaats aan bord ${f.board} is bezet.`,
    'board-is-not-empty': (f) => `Er zit iemand aan bord ${f.board}.`,
    'needs-two-players': () => 'Aan een bord horen twee verschillende spelers.',
    'reseating-is-uneven': () => 'Iedereen aan de gewijzigde borden moet precies één plaats of één bye krijgen.',
    'edit-changes-nothing': () => 'Daarmee verandert er niets.',
    'no-bye-in-round-robin': () => 'Een rondtoernooi kent geen bye door de indeling.',
    'team-boards-follow-line-ups': () => 'In een teamtoernooi volgen de borden de opstelling. Wijzig de opstelling.',
    'no-hand-edit-open': (f) => `Ronde ${f.round} heeft geen open handmatige wijzigingen.`,
    'seats-are-vacant': (f) =>
      `Aan bord ${listOf('nl', f.boards)} zit een speler alleen. Geef die eerst een tegenstander of een bye.`,
    'round-needs-a-board': () => 'Een ronde heeft minstens één bord met twee spelers nodig.',
    'too-late-to-discard': (f) =>
      `Je kunt de wijzigingen van ronde ${f.round} niet verwerpen, want dan gaat een uitslag of uitstel van ` +
      `${editedPlaces(f)} verloren. Rond de wijzigingen af om dat te behouden, of wis het eerst.`,
    'legal-pairing-exists': (f) =>
      `Ronde ${f.round} heeft een geldige indeling. Deel in en wijzig daarna zo nodig borden met de hand.`,
  },
  warnings: {
    'erases-result': (f) =>
      f.result
        ? `De uitslag ${formatResult(f.result)} van bord ${f.board} wordt gewist.`
        : `De partij aan bord ${f.board} staat niet langer als uitgesteld te boek.`,
    'pairs-a-leaver': (f) =>
      `${f.name} heeft het toernooi verlaten (C.04.2 3.2). Dit geldt alleen voor deze ronde en is geen terugkeer.`,
    'second-allocated-bye': (f) =>
      `${listOf('nl', f.names)} krijgen elk de bye van de indeling, maar een ronde heeft er één (C.04.1 art. 3).`,
    'edits-earlier-round': (f) =>
      `Ronde ${f.round} is niet de laatst ingedeelde. De rondes erna blijven zoals ze zijn.`,
    'edits-sent-round': (f) =>
      `Ronde ${f.round} is al ingestuurd voor de rating, en dit verandert wie tegen wie speelde. ` +
      'Meld het aan de ratingcommissie.',
    'records-alteration': (f) =>
      `Ronde ${f.round} wordt vastgelegd als handmatig gewijzigde indeling. ` +
      `Volgens de regels: ${pairs(f.expected)}. Nu: ${pairs(f.actual)}.`,
    'makes-round-by-hand': (f) =>
      `Ronde ${f.round} begint zonder borden. Je deelt zelf in, en dat wordt als wijziging vastgelegd.`,
  },
  log: {
    'round-edited': (f) =>
      `${edits[f.edit]} in ronde ${f.round}. Eerst: ${excerpt(f.before)}. Daarna: ${excerpt(f.after)}.` +
      because(f.reason),
    'hand-edit-discarded': (f) => `Handmatige wijzigingen van ronde ${f.round} verworpen.`,
    'hand-edit-finished': (f) =>
      `Handmatige wijzigingen van ronde ${f.round} afgerond. ` +
      (f.unchanged ? 'De paren zijn gebleven zoals ze waren.' : 'Er hoeft geen wijziging te worden vastgelegd.') +
      because(f.reason),
    'alteration-recorded': (f) =>
      `Handmatig gewijzigde indeling van ronde ${f.round} vastgelegd. ` +
      `${f.checked ? 'Volgens de regels' : 'Niet gecontroleerd. Eerst'}: ${pairs(f.expected)}. ` +
      `Nu: ${pairs(f.actual)}.${because(f.reason)}`,
    'round-opened-by-hand': (f) =>
      `Begonnen ronde ${f.round} met de hand in te delen, omdat er geen geldige indeling is.${because(f.reason)}`,
  },
}
