import { describeMatch, matchesOf } from '../public/matches'
import { roundInPlay } from '../public/progress'
import { labelOf } from '../public/sheet'
import { isDecidedAsAWhole, isPostponed } from '../tournament/boards'
import { firstChangeableRound } from '../tournament/fide-mode'
import { withoutOpenEdit } from '../tournament/hand-edits/untouched'
import { leaverOnBoard } from '../tournament/leavers'
import type { Player, PlayerId, Result, Round, Tournament } from '../tournament/model'
import { findGame } from '../tournament/results/find-game'
import { playersById } from '../tournament/update'
import { covers, type Pass, type PhoneEntry } from './pass'

export interface PhoneSeat {
  readonly id: PlayerId
  readonly name: string
  /** Has left the event while the game is open. A helper is not told whether it was an expulsion. */
  readonly withdrawn: boolean
}

export interface PhoneBoard {
  readonly number: number
  /** As on the printed sheet. */
  readonly label: string
  /** In a team event: the two teams, with the score so far. */
  readonly match: string | null
  readonly white: PhoneSeat
  readonly black: PhoneSeat
  readonly result: Result | null
  readonly postponed: boolean
  /** Blank again because the arbiter rejected what a phone had entered. */
  readonly rejected: boolean
}

/** All that a phone is told: the boards of its pass in one round. */
export interface PhoneSheet {
  readonly tournament: string
  readonly pass: Pick<Pass, 'role' | 'holder' | 'firstBoard' | 'lastBoard'>
  readonly rounds: readonly number[]
  /** Null before any round is open to phones. */
  readonly round: number | null
  readonly boards: readonly PhoneBoard[]
}

/** A phone sees no draft. In a private tournament nothing is published, and a round starts once it is paired. */
export const startedRounds = ({ rounds, publishing }: Tournament): Round[] =>
  rounds.filter((round) => publishing.visibility === 'private' || round.publication !== 'draft')

export function roundsOpenTo(tournament: Tournament, pass: Pass): Round[] {
  const rounds = startedRounds(tournament)
  const inPlay = roundInPlay(tournament.settings, rounds)
  const first = firstChangeableRound(tournament)
  return rounds.filter((round) => (pass.role === 'deputy' ? round.number >= first : round === inPlay))
}

function boardsOf(tournament: Tournament, round: Round, pass: Pass, rejected: readonly PhoneEntry[]): PhoneBoard[] {
  const players = playersById(tournament)
  const seating = { ...round, ...withoutOpenEdit(round) }
  const matches = new Map(matchesOf(tournament, seating).map((each) => [each.match.number, each]))
  return seating.boards
    .flatMap((board) => {
      const { number, result } = board
      const [white, black] = [board.white, board.black].map((id) => id && players.get(id))
      const inMatch = board.match && matches.get(board.match.number)
      if (!white || !black || !covers(pass, number) || (inMatch && isDecidedAsAWhole(inMatch.match))) return []
      const isThisGame = (entry: PhoneEntry): boolean =>
        entry.round === round.number && entry.white === white.id && entry.black === black.id
      const place = { number, label: labelOf(board), match: inMatch ? describeMatch(inMatch) : null }
      const seat = (player: Player): PhoneSeat => ({
        id: player.id,
        name: player.name,
        withdrawn: leaverOnBoard(tournament.teams, seating, board, player) !== null,
      })
      const game = { white: seat(white), black: seat(black), result, postponed: isPostponed(board) }
      return [{ ...place, ...game, rejected: result === null && rejected.some(isThisGame) }]
    })
    .sort((a, b) => a.number - b.number)
}

/** `wanted` is the round that the phone asks for; without it, or if that is not open to it, the round in play. */
export function phoneSheet(
  tournament: Tournament,
  pass: Pass,
  wanted: number | undefined,
  rejected: readonly PhoneEntry[],
): PhoneSheet {
  const rounds = roundsOpenTo(tournament, pass)
  const round = rounds.find(({ number }) => number === wanted) ?? roundInPlay(tournament.settings, rounds)
  const { role, holder, firstBoard, lastBoard } = pass
  return {
    tournament: tournament.settings.name,
    pass: { role, holder, firstBoard, lastBoard },
    rounds: rounds.map(({ number }) => number),
    round: round?.number ?? null,
    boards: round ? boardsOf(tournament, round, pass, rejected) : [],
  }
}

export const standsAsEntered = (tournament: Tournament, { round, board, white, black, result }: PhoneEntry): boolean =>
  findGame(tournament, { round, board, expect: { white, black, result } }).ok
