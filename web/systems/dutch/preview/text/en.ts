import { counted } from '../../../../../core/text/catalogue'

const boards = (count: number): string => counted(count, 'board', 'boards')

export const en = {
  previewRound: (round: number) => `Preview round ${round}`,
  title: (round: number) => `Preview of round ${round}`,
  summary: (games: number, total: number): string =>
    games === 0
      ? 'All results are in. Nothing is saved until the round is paired.'
      : `${counted(games, 'open game', 'open games')}, ${total} combinations of results. No round is saved.`,
  backToRound: (round: number) => `Round ${round}`,
  print: 'Print',
  working: 'Pairing every combination of results',
  progress: (done: number, total: number) => `${done} of ${total} done. No board is fixed until all are in.`,
  stillPlaying: 'Still playing',
  boardNumber: (board: number) => `Board ${board}`,
  boardNumbers: (list: string) => `Boards ${list}`,
  boardOfRound: (board: number, round: number) => `Board ${board} of round ${round}`,
  unforeseen: (game: string, result: string, isForfeit: boolean) =>
    `${game} ended in ${isForfeit ? `a forfeit (${result})` : result}. ` +
    `That was not among the combinations, so the preview is worked out anew.`,
  unpairable: (count: number, total: number) =>
    `The round has no legal pairing in ${count} of the ${total} combinations, so no board is certain.`,
  numbersOutOfPlace:
    'The pairing numbers do not follow the ratings. The preview keeps them as they are; if you will renumber, do so before you announce.',
  toPlayers: 'Go to the players',

  counts: 'Boards by how certain they are',
  kinds: { fixed: 'Fixed', 'may-shift': 'May shift', 'colours-open': 'Colours open', open: 'Open' },
  kindHelp: {
    fixed: 'Players, colours and number are certain.',
    'may-shift': 'Players and colours are fixed; the number is not.',
    'colours-open': 'These two meet, but either may have White.',
    open: 'Who plays here depends on the results.',
  },
  views: { boards: 'By board', names: 'By name' },
  findPlayer: 'Find a player',
  chooseAName: 'Choose a name to see which results give which opponent.',
  players: 'Players',
  status: 'Status',
  decidedBy: (games: string) => `Depends on ${games.toLowerCase()}`,
  decidedByLot: 'Depends on the lot for the first colour',
  isAnnounced: 'Announced',
  more: (count: number) => `${count} more`,
  bye: 'Bye',
  theBye: 'the bye',
  oneOf: (count: number) => `one of ${count} players`,
  removed: 'Removed player',
  casesOf: (name: string, round: number) => `${name} in round ${round}`,
  anyResult: 'any',
  or: 'or',
  suppose: 'Suppose…',
  gets: 'Then plays',
  against: (colour: string | null, opponent: string) => `${colour ?? 'A colour by lot'} against ${opponent}`,
  noLegalPairing: 'No legal pairing',

  sheets: { boards: 'Fixed boards', names: 'Preview by name' },
  provisional: 'Provisional: the round has not been paired yet.',
  noneFixed: 'No board is fixed yet',
  announceWhenPrinting: 'Announce the fixed boards when printing',

  announce: 'Announce fixed boards',
  announced: (count: number, round: number) => `${boards(count)} of round ${round} announced`,
  announcedBy: (name: string, time: string) => `By ${name} at ${time}.`,
  openPreview: 'Open the preview',
  showOnPhones: 'Show on players’ phones',
  takeOffPhones: 'Take off phones',
  onPhones: 'Published as provisional.',
  withdraw: 'Withdraw announcement',
  withdrawTitle: (round: number) => `Withdraw the announced boards of round ${round}?`,
  withdrawEffect: 'They leave the public pages, and the pairing is no longer checked against them.',
  inDoubt: (round: number) => `The announced boards of round ${round} may no longer hold`,
  changed: (causes: string) => `Since they were announced or checked, ${causes}.`,
  causes: {
    result: 'a result has changed',
    forfeit: 'a forfeit was entered or changed',
    players: 'the players to be paired have changed',
    restrictions: 'the forbidden pairs or wishes have changed',
    settings: 'the settings or virtual points have changed',
    boards: 'an earlier round has changed',
  },
  offPhonesMeanwhile: 'Players’ phones do not show them meanwhile.',
  checkAgain: 'Check again',
  allStillFixed: (count: number) => `Every announced board is still fixed (${count}).`,
  uncertain: (count: number) => `${boards(count)} ${count === 1 ? 'has' : 'have'} become uncertain:`,

  allHeld: (count: number): string =>
    count === 1 ? 'The announced board held.' : `All ${count} announced boards held.`,
  broken: (count: number, total: number) =>
    `${count} of ${counted(total, 'announced board', 'announced boards')} ${count === 1 ? 'differs' : 'differ'} from the pairing`,
  moveTheCards: 'The pairing counts. Move the name cards and tell these players.',
  asAnnounced: 'Announced',
  asPaired: 'Paired',
  whatDiffers: 'Differs in',
  differences: { opponent: 'opponent', colour: 'colour', number: 'number' },
  hasNoBoard: (name: string) => `${name} has no board`,
}
