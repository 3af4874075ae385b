import { counted } from '../../../core/text/catalogue'
import { SYSTEM_NAMES } from '../../../core/text/systems'
import type { ByeKind, Colour, GameResult, PairingSystemName } from '../../../core/tournament/model'

const colours: Record<Colour, string> = { white: 'White', black: 'Black' }

const pairedBy: Record<PairingSystemName, string> = {
  swiss: 'Paired by the FIDE Dutch system (C.04.3).',
  'round-robin': 'Paired by the Berger tables (C.05).',
  keizer: 'Paired by the Keizer system.',
  'team-swiss': 'Paired by the FIDE Swiss team system (C.04.6).',
  'team-round-robin': 'Paired by the Berger tables (C.05).',
}

const byes: Record<ByeKind, string> = {
  'pairing-allocated': 'Bye, no opponent',
  full: 'Full-point bye',
  half: 'Half-point bye',
  zero: 'Absent',
  excused: 'Excused',
  'club-duty': 'Club duty',
  rest: 'Free round',
}

const outcomes: Record<GameResult, string> = { win: 'Won', draw: 'Drawn', loss: 'Lost' }

export const en = {
  colours,
  systems: SYSTEM_NAMES.en,
  pairedBy,
  byes,
  outcomes,

  sections: 'Sections',
  language: 'Language',
  languageName: 'English',
  pairings: 'Pairings',
  schedule: 'Schedule',
  standings: 'Standings',
  crosstable: 'Crosstable',
  players: 'Players',
  tournaments: 'Tournaments',
  live: 'Live',
  offline: 'You are offline. This page may be out of date, and catches up by itself.',
  chiefArbiter: (name: string): string => `Chief arbiter: ${name}`,
  playerCount: (count: number): string => counted(count, 'player', 'players'),
  roundCount: (count: number): string => counted(count, 'round', 'rounds'),
  openFull: 'Open the tournament page',

  rounds: 'Rounds',
  round: (round: number): string => `Round ${round}`,
  roundOf: (round: number, count: number): string => `Round ${round} of ${count}`,
  roundByName: (round: number): string => `Round ${round} by name`,
  order: 'Order',
  byBoard: 'By board',
  byName: 'By name',
  board: 'Board',
  boardShort: 'Bd',
  table: (table: string): string => `table ${table}`,
  result: 'Result',
  name: 'Name',
  opponent: 'Opponent',
  rating: 'Rating',
  pointsShort: (points: string): string => `${points} pt`,
  soFar: 'so far',
  matchForfeited: 'by forfeit',
  calledOff: { forfeit: 'No game, the match was forfeited', score: 'Only the match score is recorded' },
  matches: 'Matches',
  team: 'Team',
  notPlaying: 'Not playing',
  noOpponent: 'no opponent',
  postponed: 'Postponed',
  postponedTo: (date: string): string => `Postponed to ${date}`,
  withdrawn: 'withdrawn',
  pairedByHand: 'Paired by hand by the organiser.',
  pairedElsewhere: 'Paired in another program and imported.',
  swapped: (round: number): string => `Moved by the organiser: these are the games of round ${round} of the schedule`,
  changed: 'Changed by the organiser',
  resultsLater: 'The results of this round are not published yet.',
  startPosition: (position: number): string => `Chess960 position ${position}`,
  noPairings: 'The first pairings are not out yet.',
  roundNotOut: (round: number): string => `Round ${round} is not published.`,
  provisional: 'Provisional',
  provisionalBoards: 'These boards were announced ahead of the round. Look again when all pairings are out.',
  boardsAnnounced: (round: number, count: number): string =>
    `Round ${round}: ${count === 1 ? 'one board is' : `${count} boards are`} already known`,
  appearsHere: 'Keep this page open: it changes by itself.',

  noStandings: 'No standings are published yet.',
  standingsAfter: (round: number): string => `Standings after round ${round}`,
  crosstableAfter: (round: number): string => `Crosstable after round ${round}`,
  notFinal: 'not final',
  points: 'Points',
  categories: 'Categories',
  everyone: 'Everyone',

  findName: 'Find your name',
  search: 'Search',
  nobodyFound: 'Nobody by that name.',
  noPlayers: 'Nobody has entered yet.',
  follow: 'Follow',
  following: 'Following',
  atBoard: (round: number, board: string, colour: Colour, opponent: string): string =>
    `Round ${round}, board ${board}, ${colours[colour]} against ${opponent}`,
  aloneAtBoard: (round: number, board: string): string => `Round ${round}, board ${board}, no opponent`,
  withoutGame: (round: number, reason: string): string => `Round ${round}: ${reason}`,
  notPaired: 'Not paired',

  findTournament: 'Name or town',
  noTournaments: 'No tournament is listed yet.',
  noTournamentFound: 'No listed tournament matches. Some can only be reached by their link or QR code.',
  listDescription: 'Pairings, results and standings of chess tournaments, live.',
  finished: 'Finished',
  notStarted: 'Not started',
  morePages: 'More tournaments',

  notFound: 'Nothing to see here',
  notFoundHint: 'The address is mistyped, or the organiser has not published this.',
}
