import type { Tournament } from '../model'
import { isTeamEvent } from '../systems/traits'
import { blankBoards, hasBlankBoard, postponedBoards } from '../tournament/boards'
import { hindranceOf } from '../tournament/reported-games'

export const WAITS = [
  'entries',
  'pairing',
  'hand-edit',
  'publication',
  'results',
  'postponed',
  'rating',
  'nothing',
] as const

/** The next thing that a tournament needs from its staff. */
export interface Waiting {
  readonly for: (typeof WAITS)[number]
  /** 0 where no one round is meant. */
  readonly round: number
  /** The games without a result. */
  readonly games: number
}

const waiting = (what: Waiting['for'], round = 0, games = 0): Waiting => ({ for: what, round, games })

function afterLastRound(tournament: Tournament): Waiting {
  const { settings, rounds, reporting } = tournament
  const postponed = rounds.flatMap(postponedBoards).length
  if (postponed > 0) return waiting('postponed', 0, postponed)
  const reports = settings.details.fideRated && reporting.reports
  return waiting(reports && rounds.some((round) => hindranceOf(tournament, round) === null) ? 'rating' : 'nothing')
}

export function waitingFor(tournament: Tournament): Waiting {
  const { settings, players, teams, rounds, publishing } = tournament
  if (rounds.length === 0 && (isTeamEvent(settings) ? teams : players).length < 2) return waiting('entries')
  const edited = rounds.find(({ handEdit }) => handEdit)
  if (edited) return waiting('hand-edit', edited.number)
  // A round robin has all its rounds paired at once, so the one in play need not be the last.
  const inPlay = rounds.find(hasBlankBoard)
  if (!inPlay) {
    return rounds.length < settings.roundCount ? waiting('pairing', rounds.length + 1) : afterLastRound(tournament)
  }
  if (publishing.visibility !== 'private' && inPlay.publication === 'draft')
    return waiting('publication', inPlay.number)
  return waiting('results', inPlay.number, blankBoards(inPlay).length)
}
