import type { PairingSystemName } from './choices'
import { ONE_POINT } from './points'
import type {
  Board,
  Category,
  Conditions,
  Match,
  Player,
  PlayerId,
  Restriction,
  Round,
  Scoring,
  Seating,
  Settings,
  Team,
  TeamId,
  Tournament,
} from './types'

/** What a new part of a tournament begins with, and what `upgrade` gives to a stored one that lacks a field. */

export const STANDARD_SCORING: Scoring = {
  win: ONE_POINT,
  draw: ONE_POINT / 2,
  loss: 0,
  pairingAllocatedBye: ONE_POINT,
  zeroPointBye: 0,
  forfeitLoss: 0,
}

export const NO_CONDITIONS: Conditions = {
  minRating: null,
  maxRating: null,
  minAge: null,
  maxAge: null,
  womenOnly: false,
  menOnly: false,
  unratedOnly: false,
}

export const SETTINGS_DEFAULTS: Omit<Settings, 'name' | 'system' | 'roundCount' | 'schedule'> = {
  timeZone: 'UTC',
  details: {
    city: '',
    federation: '',
    chiefArbiter: '',
    deputyArbiters: [],
    timeControl: '',
    timeControlCode: '',
    fideRated: false,
  },
  information: {
    description: '',
    venue: '',
    room: '',
    address: '',
    fee: '',
    prizes: '',
    entry: '',
    regulations: '',
    organiser: '',
    contact: '',
  },
  scoring: STANDARD_SCORING,
  paidAbsences: null,
  tieBreaks: [],
  rating: 'fide-else-national',
  orderingCriterion: 'name',
  initialColour: null,
  lateEntryNumbers: 'by-rating',
  lateEntryHalfPoints: false,
  postponedGames: false,
  baku: false,
  extraPoints: null,
  restrictions: [],
  byePreferences: false,
  matchFormat: false,
  conditions: NO_CONDITIONS,
  categories: [],
  pairByCategory: false,
  chess960: false,
  firstBoard: 1,
  roundRobin: { cycles: 1, swapLastTwoRounds: true },
  keizer: {
    topValue: null,
    addOwnValue: false,
    bye: [1, 2],
    excused: [1, 3],
    clubDuty: [2, 3],
    forfeitWin: [1, 2],
    maxPaidAbsences: null,
    rematchGap: null,
  },
  team: {
    boards: 4,
    boardColours: 'WBWB',
    matchPoints: { win: 2 * ONE_POINT, draw: ONE_POINT, loss: 0 },
    primaryScore: 'match-points',
    secondaryScoreForColours: true,
    colourPreferences: 'type-a',
    bye: null,
  },
}

export const CATEGORY_DEFAULTS: Omit<Category, 'id' | 'name'> = { ...NO_CONDITIONS, hidden: false }

export const RESTRICTION_DEFAULTS: Omit<Restriction, 'id' | 'who'> = {
  name: '',
  rounds: { kind: 'all' },
  strength: 'rule',
}

export const TOURNAMENT_DEFAULTS: Omit<Tournament, 'settings'> = {
  confirmedDates: [],
  players: [],
  teams: [],
  rounds: [],
  nextId: 1,
  numbering: null,
  drawnColour: null,
  lotsDrawn: 0,
  lastOfGroupA: null,
  plannedVirtualPoints: [],
  fideModeExit: null,
  reportNotes: [],
  announcements: [],
  logo: null,
  moves: { departures: [], arrivals: [], open: [] },
  publishing: {
    visibility: 'private',
    newRounds: 'draft',
    names: 'full',
    namesChosen: false,
    surnameFirst: null,
    hideClubs: false,
  },
  hiddenLeavers: [],
  reporting: { reports: true, receipts: [] },
}

export const PLAYER_DEFAULTS: Omit<Player, 'id' | 'name'> = {
  title: null,
  sex: null,
  federation: '',
  club: '',
  birthDate: '',
  fideId: '',
  fideRating: null,
  nationalId: '',
  nationalRating: null,
  estimatedRating: null,
  pairingNumber: null,
  status: 'active',
  firstRound: 1,
  absences: [],
  halfPointByeAllowed: true,
  byePreference: null,
  categories: [],
  extraPoints: 0,
  fixedTable: '',
  kFactor: null,
  hidden: false,
}

export const TEAM_DEFAULTS: Omit<Team, 'id' | 'name'> = {
  shortName: '',
  pairingNumber: null,
  roster: [],
  status: 'active',
  firstRound: 1,
  absences: [],
}

/** Its other fields are optional, which keeps thousands of boards small. */
export const BOARD_DEFAULTS: Omit<Board, 'number' | 'white' | 'black' | 'result'> = {}

export const MATCH_DEFAULTS: Omit<Match, 'number' | 'white' | 'black'> = { forfeitedBy: null, score: null }

export const SEATING_DEFAULTS: Seating = { boards: [], byes: [], matches: [], teamByes: [] }

export const ROUND_DEFAULTS: Omit<Round, 'number' | 'system' | 'origin'> = {
  ...SEATING_DEFAULTS,
  firstBoard: 1,
  pairedAt: null,
  pairedWith: null,
  virtualPoints: {},
  publication: 'draft',
  handEdit: null,
  alteration: null,
  reasons: [],
  startPosition: null,
  tableRound: null,
}

/** Without what the system itself decides, which `defaultSettings` adds. */
export function blankSettings(name: string, system: PairingSystemName, roundCount: number): Settings {
  const schedule = Array.from({ length: roundCount }, () => ({ date: null, time: null }))
  return { name, system, roundCount, schedule, ...SETTINGS_DEFAULTS }
}

export const blankTournament = (settings: Settings): Tournament => ({ settings, ...TOURNAMENT_DEFAULTS })

export const newPlayer = (id: PlayerId, details: Pick<Player, 'name'> & Partial<Player>): Player => ({
  id,
  ...PLAYER_DEFAULTS,
  ...details,
})

export const newTeam = (id: TeamId, details: Pick<Team, 'name'> & Partial<Team>): Team => ({
  id,
  ...TEAM_DEFAULTS,
  ...details,
})

export const newRound = (parts: Pick<Round, 'number' | 'system' | 'origin'> & Partial<Round>): Round => ({
  ...ROUND_DEFAULTS,
  ...parts,
})
