import type { AnnouncedBoard, Announcement, Board, Round, Tournament } from '../model'
import { type Accepted, accept } from './decision'
import { roundOf } from './update'

export const announcementOf = ({ announcements }: Tournament, round: number): Announcement | undefined =>
  announcements.find((announcement) => announcement.round === round)

export const withoutAnnouncement = (tournament: Tournament, round: number): Tournament => ({
  ...tournament,
  announcements: tournament.announcements.filter((announcement) => announcement.round !== round),
})

export const withAnnouncement = (tournament: Tournament, announcement: Announcement): Tournament => ({
  ...tournament,
  announcements: [...withoutAnnouncement(tournament, announcement.round).announcements, announcement],
})

/** Publishing a round ends its provisional boards for good, so that taking it back does not bring them back. */
export function offThePublicPages(tournament: Tournament, lastPublished: number): Tournament {
  return tournament.announcements
    .filter(({ round, published }) => published && round <= lastPublished)
    .reduce((before, announcement) => withAnnouncement(before, { ...announcement, published: false }), tournament)
}

type Seats = Pick<Board, 'number' | 'white' | 'black'>

export const keyOf = ({ number, white, black }: Seats): string => `${number} ${white} ${black}`

/** Whether these boards are worth announcing: there are some, and they are not just those announced already. */
export function areNews(announcement: Announcement | undefined, boards: readonly Seats[]): boolean {
  const announced = new Set(announcement?.boards.map(keyOf))
  const isAsAnnounced = boards.length === announced.size && boards.every((board) => announced.has(keyOf(board)))
  return boards.length > 0 && !isAsAnnounced
}

/** An announced board that the round does not have. */
export interface BrokenBoard {
  readonly announced: AnnouncedBoard
  readonly differs: readonly ('opponent' | 'colour' | 'number')[]
  /** The boards at which its two players really sit: one, two, or fewer where someone has none. */
  readonly real: readonly Board[]
}

export function brokenBoards({ boards }: Announcement, round: Round): BrokenBoard[] {
  const boardOf = new Map(round.boards.flatMap((board) => [[board.white, board] as const, [board.black, board]]))
  return boards.flatMap((announced): BrokenBoard[] => {
    const [ofWhite, ofBlack] = [boardOf.get(announced.white), boardOf.get(announced.black)]
    if (!ofWhite || ofWhite !== ofBlack) {
      return [{ announced, differs: ['opponent'], real: [ofWhite, ofBlack].filter((board) => board !== undefined) }]
    }
    const differs = [
      ...(ofWhite.white === announced.white ? [] : ['colour' as const]),
      ...(ofWhite.number === announced.number ? [] : ['number' as const]),
    ]
    return differs.length > 0 ? [{ announced, differs, real: [ofWhite] }] : []
  })
}

export const announcedNumbers = (boards: readonly AnnouncedBoard[]): number[] => boards.map(({ number }) => number)

/** Logs how the announcement of a round that was just paired came out. It changes nothing. */
export function compareAnnouncement(tournament: Tournament, number: number): Accepted {
  const [announcement, round] = [announcementOf(tournament, number), roundOf(tournament, number)]
  if (!announcement || !round) return accept(tournament, [])
  const broken = announcedNumbers(brokenBoards(announcement, round).map(({ announced }) => announced))
  return accept(tournament, { kind: 'announcement-compared', round: number, count: announcement.boards.length, broken })
}
