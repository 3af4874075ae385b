import type { PhoneRole } from '../../../core/facts/phone'
import type { PublicationLevel, Visibility } from '../../../core/model'
import { counted } from '../../../core/text/catalogue'

const visibilities: Record<Visibility, { label: string; hint: string }> = {
  private: { label: 'Private', hint: 'There is no public page, and rounds need no publishing.' },
  link: { label: 'Anyone with the link', hint: 'Players scan the QR code. They need no account.' },
  listed: { label: 'Listed', hint: 'Also in the list of tournaments, and open to search engines.' },
}

const levels: Record<PublicationLevel, string> = {
  draft: 'Nothing',
  pairings: 'Pairings',
  results: 'Pairings and results',
  standings: 'Pairings, results and standings',
}

const roles: Record<PhoneRole, { label: string; hint: string }> = {
  steward: { label: 'Steward', hint: 'Fills blank boards of the round in play.' },
  deputy: { label: 'Deputy', hint: 'Also corrects results, in any round that is still open.' },
}

export const en = {
  visibilities,
  levels,
  roles,

  publicPage: 'Public page',
  whoSees: 'Who can see this tournament',
  neverPublic: 'Birth dates, drafts, reasons and the history are never public.',
  address: 'Address',
  copy: 'Copy',
  copied: 'Copied.',
  copyYourself: 'The text is selected. Copy it with Ctrl+C.',
  onlyThisComputer:
    'Phones cannot reach this address. Start Roundcall with “--host 0.0.0.0” to serve the network of the hall.',
  spectatorsSee: 'What spectators see',
  round: (round: number): string => `Round ${round}`,
  newRounds: 'When a round is paired, publish',
  byHand: 'Nothing: I publish each round myself',
  newRoundsHint: 'A round that raises a warning always waits for you.',
  forWebsite: 'For your own website',
  embedStandings: 'Standings in a frame',
  embedPairings: 'Pairings in a frame',
  json: 'The same data as JSON',

  inTheHall: 'In the hall',
  hallHint: 'The hall view cycles through pairings, results and standings on a projector.',
  hallView: 'Hall view',
  qrCode: 'QR code',
  qrCodeFor: (address: string): string => `QR code for ${address}`,
  poster: 'Poster',
  print: 'Print',
  scan: 'Scan for pairings, results and standings',
  posterHint: 'Find your name and follow it: your phone then shows your board for every round.',
  stillPrivate: 'This tournament is private, so there is no page for a QR code to lead to.',
  openByLink: 'Open it to anyone with the link',

  phoneEntry: 'Phone entry',
  phoneHint: (hours: number): string =>
    `A code lets a helper enter results on a phone, without an account, for ${hours} hours or until you revoke it.`,
  newCode: 'New code',
  holder: 'Name of the helper',
  holderHint: 'The history shows it beside each result.',
  role: 'Role',
  firstBoard: 'From board',
  lastBoard: 'To board',
  rangeHint: 'Leave both empty for every board.',
  allBoards: 'All boards',
  range: (first: number, last: number | null): string => (last ? `Boards ${first} to ${last}` : `From board ${first}`),
  makeCode: 'Make code',
  until: (time: string): string => `until ${time}`,
  madeBy: (name: string): string => `made by ${name}`,
  showCode: 'Show code',
  revoke: 'Revoke',
  revoked: (holder: string): string => `The code of ${holder} no longer works.`,
  codeOf: (holder: string): string => `Code for ${holder}`,
  orType: (address: string): string => `Scan it, or open ${address} and type:`,
  keepCode: 'Whoever has this code can enter results, so keep it off the projector.',

  toCheck: (count: number): string => `${counted(count, 'result', 'results')} from phones to check`,
  toCheckHint: 'They count already. Rejecting one puts back what the board read before.',
  game: (round: number, board: number): string => `Round ${round}, board ${board}`,
  was: (result: string): string => `was ${result}`,
  changedSince: 'changed since',
  confirm: 'Confirm',
  confirmAll: 'Confirm all',
  reject: 'Reject',
}
