import type { Board, Tournament } from '../model'
import { systemOf } from '../systems'
import { brokenBoards } from '../tournament/announcements'
import { roundOf } from '../tournament/update'

type ProvisionalBoard = Pick<Board, 'number' | 'white' | 'black'>

/** Announced boards of the round after the last published one. Who announced them, and when, stays private. */
export interface Provisional {
  readonly round: number
  readonly boards: readonly ProvisionalBoard[]
}

/**
 * A wrong board on a phone is worse than none. So none is shown while the announcement waits to be checked again, and
 * a board is left out if a check found it uncertain or the round's draft does not have it.
 */
export function provisionalBoards(tournament: Tournament, number: number): Provisional | null {
  const announcement = tournament.announcements.find(({ round, published }) => published && round === number)
  const { preview } = systemOf(tournament.settings)
  if (!announcement || !preview || preview.doubtsAbout(tournament, announcement).length > 0) return null
  const draft = roundOf(tournament, number)
  const broken = new Set(draft && brokenBoards(announcement, draft).map(({ announced }) => announced))
  const boards = announcement.boards
    .filter((board) => !board.uncertain && !broken.has(board))
    .map(({ number, white, black }) => ({ number, white, black }))
  return boards.length > 0 ? { round: number, boards } : null
}
