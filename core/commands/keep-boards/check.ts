import { dequal } from 'dequal'
import type { Refusal } from '../../facts/refusals'
import { firstRepeated } from '../../maps'
import type { Board, ByeKind, Colour, ParticipantId, PlayerId, Settings, Tournament } from '../../model'
import { systemOf } from '../../systems'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { isSecondLeg, legsOf } from '../../tournament/legs'
import { boardsFor, colourOn } from '../../tournament/line-ups'
import { departureOf } from '../../tournament/moves'
import { asPrintedBoard, firstBoardOf, isFromPairing, type PrintedRound } from '../../tournament/printed-round'
import { playersOn } from '../../tournament/seating'
import { teamNameOf, teamsByPlayer } from '../../tournament/teams'
import { nameOf } from '../../tournament/update'

type PrintedMatch = PrintedRound['matches'][number]
type PrintedBoards = PrintedRound['boards']

const seatedIn = ({ boards, matches }: PrintedRound): ParticipantId[] => [
  ...boards.flatMap(playersOn),
  ...matches.flatMap(({ white, black }) => [white, black]),
]

const allByes = ({ byes, teamByes }: PrintedRound): { id: ParticipantId; kind: ByeKind }[] => [
  ...byes.map(({ player, kind }) => ({ id: player, kind })),
  ...teamByes.map(({ team, kind }) => ({ id: team, kind })),
]

const namedIn = (printed: PrintedRound): ParticipantId[] => [
  ...seatedIn(printed),
  ...allByes(printed).map(({ id }) => id),
]

/** Every round of a schedule places the whole field, and the last one ends the event. */
function isScheduleOf(tournament: Tournament, rounds: readonly PrintedRound[]): boolean {
  const { settings, players, teams } = tournament
  const field = (isTeamEvent(settings) ? teams : players).map(({ id }) => id).sort()
  const entrantsIn = (printed: PrintedRound): ParticipantId[] =>
    namedIn(isTeamEvent(settings) ? { ...printed, boards: [], byes: [] } : printed)
  return (
    rounds.at(-1)?.number === systemOf(settings).roundsNeeded?.(tournament) &&
    rounds.every((printed) => dequal([...new Set(entrantsIn(printed))].sort(), field))
  )
}

function whyNotOnePairing(tournament: Tournament, first: number, rounds: readonly PrintedRound[]): Refusal | null {
  const { settings } = tournament
  if (rounds.some(({ number }, index) => number !== first + index)) {
    return { code: 'printed-boards-are-unsound', round: first }
  }
  if (hasFixedSchedule(settings)) return isScheduleOf(tournament, rounds) ? null : { code: 'printed-schedule-differs' }
  return rounds.length === legsOf(settings) && !isSecondLeg(settings, first) ? null : { code: 'printed-format-differs' }
}

function isSound(settings: Settings, printed: PrintedRound): boolean {
  const { boards, byes, matches, teamByes } = printed
  const repeats = [boards.map(({ number }) => number), matches.map(({ number }) => number), namedIn(printed)]
  if (repeats.some((items) => firstRepeated<unknown>(items) !== undefined)) return false
  const foreignBye = hasFixedSchedule(settings) ? 'pairing-allocated' : 'rest'
  if (allByes(printed).some(({ kind }) => kind === foreignBye)) return false
  if (isTeamEvent(settings)) return !byes.some(isFromPairing)
  const isGame = ({ white, black, match }: PrintedBoards[number]): boolean => Boolean(white && black && !match)
  return boards.length > 0 && boards.every(isGame) && teamByes.length === 0
}

/** Those whom one side of a printed match fields, from board 1 down. */
const printedLineUp = (settings: Settings, boards: PrintedBoards, side: Colour): PlayerId[] =>
  boards.flatMap((board) => board[colourOn(settings, board.match?.board ?? 0, side)] ?? [])

/** A printed match's boards as the event's settings lay them out for its line-ups, with unfilled ones forfeited. */
export function boardsOfPrintedMatch(settings: Settings, printed: PrintedRound, { number }: PrintedMatch): Board[] {
  const boards = printed.boards.filter(({ match }) => match?.number === number)
  const [white, black] = [printedLineUp(settings, boards, 'white'), printedLineUp(settings, boards, 'black')]
  return boardsFor(settings, firstBoardOf(printed), number, { white, black })
}

function whyNotLineUps(tournament: Tournament, printed: PrintedRound): Refusal | null {
  const { settings, teams } = tournament
  const laidOut = printed.matches.map((match) => ({ match, boards: boardsOfPrintedMatch(settings, printed, match) }))
  const expected = laidOut.flatMap(({ boards }) => boards.map(asPrintedBoard))
  if (!dequal(expected, printed.boards)) return { code: 'printed-format-differs' }
  const teamOf = teamsByPlayer(teams)
  for (const { match, boards } of laidOut) {
    for (const side of ['white', 'black'] as const) {
      const stranger = printedLineUp(settings, boards, side).find((id) => teamOf.get(id)?.id !== match[side])
      if (!stranger) continue
      const [name, team] = [nameOf(tournament, stranger), teamNameOf(tournament, match[side])]
      return { code: 'printed-player-left-the-team', name, team }
    }
  }
  return null
}

function whyNotRound(tournament: Tournament, printed: PrintedRound): Refusal | null {
  const { settings, players, teams } = tournament
  const round = printed.number
  if (isTeamEvent(settings) !== printed.matches.length > 0) return { code: 'printed-format-differs' }
  if (!isSound(settings, printed)) return { code: 'printed-boards-are-unsound', round }
  const known = new Set([...players, ...teams].map(({ id }) => id))
  // Someone who was only down as absent is not missed.
  const needed = [...seatedIn(printed), ...allByes(printed).flatMap((bye) => (isFromPairing(bye) ? bye.id : []))]
  const gone = needed.find((id) => !known.has(id))
  const moved = gone && departureOf(tournament, gone)
  if (moved?.arrivedAs) return { code: 'printed-entrant-has-moved', round, name: moved.name, section: moved.section }
  if (gone) return { code: 'printed-entrant-is-gone', round }
  return isTeamEvent(settings) ? whyNotLineUps(tournament, printed) : null
}

/** Why these rounds, which come from a browser, cannot be one pairing of this tournament from the given round on. */
export const whyNotPrinted = (tournament: Tournament, first: number, rounds: readonly PrintedRound[]): Refusal | null =>
  rounds.reduce(
    (found, printed) => found ?? whyNotRound(tournament, printed),
    whyNotOnePairing(tournament, first, rounds),
  )
