import { findGame } from '../commands/results/find-game'
import type { PassEnd, PhoneEntryReport } from '../facts/phone'
import type { PlayerId, Result, Round, Tournament } from '../model'
import { isDecidedAsAWhole, isPostponed } from '../tournament/boards'
import { withoutOpenEdit } from '../tournament/open-edit'
import { nameOfMatch } from '../views/matches'
import { roundInPlay } from '../views/progress'
import { roundSheet } from '../views/round-sheet'
import { covers, isSameGame, type Pass, type PhoneEntry, type StoredPhoneEntry } from './pass'
import { receiptFor, reportOn } from './report'
import { roundsOpenTo, startedRounds } from './rounds'

interface PhoneSeat {
  readonly id: PlayerId
  readonly name: string
  /** Has left the event while the game is open. A helper is not told whether it was an expulsion. */
  readonly withdrawn: boolean
}

export interface PhoneBoard {
  readonly number: number
  /** As on the printed sheet. */
  readonly label: string
  /** In a team event: the two teams. */
  readonly match: string | null
  /** Their game points. Empty before any result. */
  readonly score: string
  /** The score is not the result yet. */
  readonly scoreSoFar: boolean
  readonly white: PhoneSeat
  readonly black: PhoneSeat
  readonly result: Result | null
  readonly postponed: boolean
  /** Blank again because the arbiter rejected the last that a phone entered. */
  readonly rejected: boolean
}

export interface PhoneSection {
  readonly id: string
  readonly label: string
}

/** All that a phone is told: the boards of its pass in one round. */
export interface PhoneView {
  readonly tournament: string
  readonly pass: Pick<Pass, 'role' | 'holder' | 'firstBoard' | 'lastBoard'>
  readonly rounds: readonly number[]
  /** Every round that is out, open to this code or not. One that drops from here was taken back. */
  readonly started: readonly number[]
  /** Null before any round is open to phones. */
  readonly round: number | null
  /** The round that a phone gets if it asks for none. */
  readonly inPlay: number | null
  readonly boards: readonly PhoneBoard[]
  /** What became of the latest entries made with this code, in any round. */
  readonly entries: readonly PhoneEntryReport[]
  /** Set when a code that has ended repeats a stored entry. The view then holds nothing of the tournament. */
  readonly ended?: PassEnd
  /** Set for a festival's code that names no section. It gets no boards then, and asks for each section's. */
  readonly sections?: readonly PhoneSection[]
}

function boardsOf(tournament: Tournament, round: Round, pass: Pass, rejected: readonly PhoneEntry[]): PhoneBoard[] {
  const sheet = roundSheet(tournament, { ...round, ...withoutOpenEdit(round) })
  const matches = new Map(sheet.matches.map((each) => [each.match.number, each]))
  return sheet.boards.flatMap(({ board, label, white, black, withdrawn }) => {
    const { number, result } = board
    const inMatch = board.match && matches.get(board.match.number)
    if (!white || !black || !covers(pass, number) || (inMatch && isDecidedAsAWhole(inMatch.match))) return []
    const isThisGame = (entry: PhoneEntry): boolean =>
      isSameGame(entry, { round: round.number, white: white.id, black: black.id })
    const score = inMatch?.score ?? ''
    return {
      number,
      label,
      match: inMatch ? nameOfMatch(inMatch) : null,
      score,
      scoreSoFar: Boolean(inMatch?.running && score),
      white: { id: white.id, name: white.name, withdrawn: withdrawn.white },
      black: { id: black.id, name: black.name, withdrawn: withdrawn.black },
      result,
      postponed: isPostponed(board),
      rejected: result === null && rejected.some(isThisGame),
    }
  })
}

const shownOf = ({ role, holder, firstBoard, lastBoard }: Pass): PhoneView['pass'] => ({
  role,
  holder,
  firstBoard,
  lastBoard,
})

/** `wanted` is the round that the phone asks for; without it, or if that is not open to it, the round in play. */
export function phoneView(
  tournament: Tournament,
  pass: Pass,
  wanted: number | undefined,
  rejected: readonly PhoneEntry[],
  own: readonly StoredPhoneEntry[] = [],
): PhoneView {
  const rounds = roundsOpenTo(tournament, pass)
  const inPlay = roundInPlay(tournament.settings, rounds)
  const round = rounds.find(({ number }) => number === wanted) ?? inPlay
  return {
    tournament: tournament.settings.name,
    pass: shownOf(pass),
    rounds: rounds.map(({ number }) => number),
    started: startedRounds(tournament).map(({ number }) => number),
    round: round?.number ?? null,
    inPlay: inPlay?.number ?? null,
    boards: round ? boardsOf(tournament, round, pass, rejected) : [],
    entries: own.map((entry) => reportOn(tournament, entry)),
  }
}

const withoutBoards = (pass: Pass): PhoneView => ({
  tournament: '',
  pass: shownOf(pass),
  rounds: [],
  started: [],
  round: null,
  inPlay: null,
  boards: [],
  entries: [],
})

export const endedView = (pass: Pass, ended: PassEnd, own: readonly StoredPhoneEntry[]): PhoneView => ({
  ...withoutBoards(pass),
  entries: own.map(receiptFor),
  ended,
})

export const festivalView = (name: string, pass: Pass, sections: readonly PhoneSection[]): PhoneView => ({
  ...withoutBoards(pass),
  tournament: name,
  sections,
})

export const standsAsEntered = (tournament: Tournament, { round, board, white, black, result }: PhoneEntry): boolean =>
  findGame(tournament, { round, board, expect: { white, black, result } }).ok
