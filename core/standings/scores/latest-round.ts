import type { Board, Round, Tournament } from '../../model'
import { hasFixedSchedule } from '../../systems/traits'
import { blankBoards, wasPlayed } from '../../tournament/boards'

type Event = Pick<Tournament, 'rounds' | 'settings'>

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
 * A round robin is paired ahead, so a result alone does not say that play has reached its round. The first game does,
 * once the round before is over. While games of that round are missing, it takes two. Play passes over whole rounds,
 * as when an evening is called off, only when most of the games on the way have been played.
 */
function roundReached(rounds: readonly Round[]): number {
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
export function latestStandingsRound({ rounds, settings }: Event): number {
  if (hasFixedSchedule(settings)) return roundReached(rounds)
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
export const playedEarly = (event: Event, afterRound: number): number =>
  afterRound === latestStandingsRound(event) ? together(event.rounds.slice(afterRound).map(progressOf)).played : 0
