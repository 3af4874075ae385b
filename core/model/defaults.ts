import type {
  PairingSystemName,
  Player,
  PlayerDetails,
  PlayerId,
  Round,
  Scoring,
  Settings,
  Team,
  TeamId,
  Tournament,
} from '.'
import { ONE_POINT } from './points'

export const STANDARD_SCORING: Scoring = {
  win: ONE_POINT,
  draw: ONE_POINT / 2,
  loss: 0,
  pairingAllocatedBye: ONE_POINT,
  zeroPointBye: 0,
  forfeitLoss: 0,
}

/** Without what the system itself decides, which `defaultSettings` adds. */
export function blankSettings(name: string, system: PairingSystemName, roundCount: number): Settings {
  return {
    name,
    system,
    roundCount,
    schedule: Array.from({ length: roundCount }, () => ({ date: null, time: null })),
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
    categories: [],
    pairByCategory: false,
    chess960: false,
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
}

export function blankTournament(settings: Settings): Tournament {
  return {
    settings,
    players: [],
    teams: [],
    rounds: [],
    nextId: 1,
    numbering: null,
    drawnColour: null,
    lastOfGroupA: null,
    plannedVirtualPoints: [],
    fideModeExit: null,
    reportNotes: [],
    announcements: [],
    logo: null,
    publishing: { visibility: 'private', newRounds: 'draft' },
    reporting: { reports: true, receipts: [] },
  }
}

export function newPlayer(id: PlayerId, details: Pick<PlayerDetails, 'name'> & Partial<Player>): Player {
  return {
    id,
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
    ...details,
  }
}

export function newTeam(id: TeamId, details: Pick<Team, 'name'> & Partial<Team>): Team {
  return {
    id,
    shortName: '',
    pairingNumber: null,
    roster: [],
    status: 'active',
    firstRound: 1,
    absences: [],
    ...details,
  }
}

export function newRound(parts: Pick<Round, 'number' | 'system' | 'origin'> & Partial<Round>): Round {
  return {
    boards: [],
    byes: [],
    matches: [],
    teamByes: [],
    pairedAt: null,
    pairedWith: null,
    virtualPoints: {},
    publication: 'draft',
    handEdit: null,
    alteration: null,
    reasons: [],
    startPosition: null,
    tableRound: null,
    ...parts,
  }
}
