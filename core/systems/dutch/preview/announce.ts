import type { Warning } from '../../../facts/warnings'
import type { AnnouncedBoard, Tournament } from '../../../model'
import { announcedNumbers, announcementOf, keyOf, withAnnouncement } from '../../../tournament/announcements'
import { type Accepted, accept, type Context, type Refused, refuse } from '../../../tournament/decision'
import { legsOf } from '../../../tournament/legs'
import { basisOf, doubtsAbout } from './basis'
import type { FixedBoard } from './classify'

/** These take the fixed boards from the server's own preview, never from a client, so they are not commands. */

// These two take the fixed boards from the server's own preview, never from a client, so they are not commands.

/** A board that was announced earlier keeps its time and person. One that is no longer fixed goes, with a warning. */
export function announce(
  before: Tournament,
  fixed: readonly FixedBoard[],
  { now: at, actor: by }: Pick<Context, 'now' | 'actor'>,
): Accepted | Refused {
  const round = before.rounds.length + 1
  if (fixed.length === 0) return refuse({ code: 'no-fixed-boards', round })
  const earlier = announcementOf(before, round)
  const known = new Map(earlier?.boards.map((board) => [keyOf(board), board]))
  const boards = fixed.map(({ number, white, black }): AnnouncedBoard => {
    const board = { number, white, black, at, by }
    return { ...board, ...known.get(keyOf(board)), uncertain: false }
  })
  const stillFixed = new Set(fixed.map(keyOf))
  const dropped = announcedNumbers([...known.values()].filter((board) => !stillFixed.has(keyOf(board))))
  const added = announcedNumbers(boards.filter((board) => !known.has(keyOf(board))))
  const isSettled = earlier?.boards.every(({ uncertain }) => !uncertain) && doubtsAbout(before, earlier).length === 0
  if (isSettled && added.length + dropped.length === 0) return accept(before, [])

  // The last pairing can still be unpaired and paired again; older announcements have served.
  const recent = before.announcements.filter((other) => other.round >= round - legsOf(before.settings))
  const announcement = { round, boards, basis: basisOf(before), published: earlier?.published ?? false }
  const warnings: Warning[] = dropped.length > 0 ? [{ code: 'announced-boards-go', boards: dropped }] : []
  return accept(
    withAnnouncement({ ...before, announcements: recent }, announcement),
    { kind: 'boards-announced', round, count: boards.length, added, dropped },
    { warnings },
  )
}

/** Marks the announced boards that are no longer fixed, and clears the mark of those that are again. */
export function checkAgain(before: Tournament, fixed: readonly FixedBoard[]): Accepted | Refused {
  const round = before.rounds.length + 1
  const earlier = announcementOf(before, round)
  if (!earlier) return refuse({ code: 'nothing-announced', round })
  const stillFixed = new Set(fixed.map(keyOf))
  const boards = earlier.boards.map((board) => ({ ...board, uncertain: !stillFixed.has(keyOf(board)) }))
  return accept(withAnnouncement(before, { ...earlier, boards, basis: basisOf(before) }), {
    kind: 'announcement-checked',
    round,
    uncertain: announcedNumbers(boards.filter(({ uncertain }) => uncertain)),
  })
}
