import type { Board, Round, Traits } from '../../model'
import { blankBoards, wasPlayed } from '../../tournament/boards'

/** A round's games, or a team event's matches. Forfeits are in neither count, since a leaver's are entered ahead. */
interface Progress {
  readonly played: number
  readonly toPlay: number
}

function progressOf(round: Round): Progress {
  const played = round.boards.filter(wasPlayed)
  const blank = blankBoards(round)
  if (round.matches.length === 0) return { played: played.length, toPlay: blank.length }
  const matchesOf = (boards: Board[]): Set<number | undefined> => new Set(boards.map(({ match }) => match?.number))
  const [withGames, withBlanks] = [matchesOf(played), matchesOf(blank)]
  const notBegun = round.matches.filter(({ number, score }) => !score && !withGames.has(number))
  return {
    played: round.matches.length - notBegun.length,
    toPlay: notBegun.filter(({ number }) => withBlanks.has(number)).length,
  }
}

const together = (rounds: readonly Progress[]): Progress => ({
  played: rounds.reduce((sum, { played }) => sum + played, 0),
  toPlay: rounds.reduce((sum, { toPlay }) => sum + toPlay, 0),
})

const isHalfPlayed = ({ played, toPlay }: Progress): boolean => played >= toPlay

const awaitsNothing = ({ boards, matches }: Round): boolean =>
  boards.every((board) => board.result || board.postponed || (!board.white && !board.black)) &&
  matches.every(
    (match) => match.forfeitedBy || boards.some((board) => board.match?.number === match.number && board.result),
  )

/**
 * In a fixed schedule a game can be played early, so one result does not prove that play has reached its round.
 * The next round is reached with its first game if the round before is over, and with its second if that round is at
 * least half played. A later round, as after an evening that was called off, is reached only when most of the games up
 * to it have been played.
 */
function reachedInSchedule(rounds: readonly Round[]): number {
  const progress = rounds.map(progressOf)
  let reached = 0
  for (const [index, round] of rounds.entries()) {
    const [own, before] = [together(progress.slice(index, index + 1)), together(progress.slice(reached - 1, reached))]
    const hasBegun = own.played > (before.toPlay > 0 ? 1 : 0) || (own.played === 0 && awaitsNothing(round))
    const isNext = index === reached && isHalfPlayed(before)
    const onTheWay = together(progress.slice(reached, index + 1))
    const hasMovedOn = own.played > 0 && onTheWay.played > Math.max(1, onTheWay.toPlay)
    if ((isNext && hasBegun) || hasMovedOn) reached = index + 1
  }
  return reached
}

/** The last round that play has reached; 0 before any result. */
export function roundReached(rounds: readonly Round[], { schedule }: Traits): number {
  if (schedule === 'fixed') return reachedInSchedule(rounds)
  const hasBegun = ({ boards, matches }: Round): boolean =>
    boards.some(({ result }) => result) || matches.some((match) => match.score || match.forfeitedBy)
  let latest = rounds.findLastIndex(hasBegun) + 1
  for (const round of rounds.slice(latest)) {
    if (!awaitsNothing(round)) break
    latest++
  }
  return latest
}

/**
 * How many games, or team matches, were played before their round was reached. The latest standings do not have them
 * yet; the standings after any other round report none.
 */
export const playedEarly = (rounds: readonly Round[], traits: Traits, afterRound: number): number =>
  afterRound === roundReached(rounds, traits) ? together(rounds.slice(afterRound).map(progressOf)).played : 0
