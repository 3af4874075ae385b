import { z } from 'zod'
import type { Warning } from '../facts/warnings'
import { roundNumber } from '../model/fields'
import { announcementOf, withAnnouncement, withoutAnnouncement } from '../tournament/announcements'
import { accept, defineCommand, refuse } from '../tournament/decision'

const withdrawAnnouncement = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('withdraw-announcement'), round: roundNumber }),
  decide(tournament, { round }) {
    const announcement = announcementOf(tournament, round)
    if (!announcement) return refuse({ code: 'nothing-announced', round })
    const count = announcement.boards.length
    return accept(withoutAnnouncement(tournament, round), { kind: 'announcement-withdrawn', round, count })
  },
})

const publishAnnouncement = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('publish-announcement'), round: roundNumber, published: z.boolean() }),
  decide(tournament, { round, published }) {
    const announcement = announcementOf(tournament, round)
    if (!announcement) return refuse({ code: 'nothing-announced', round })
    if (announcement.published === published) return accept(tournament, [])
    const isPublic =
      tournament.publishing.visibility !== 'private' && tournament.rounds[round - 2]?.publication !== 'draft'
    if (published && !isPublic) return refuse({ code: 'announcement-needs-public-round', round: round - 1 })
    const withheld = tournament.rounds.slice(0, round - 1).findLast(({ publication }) => publication === 'pairings')
    const warnings: Warning[] =
      published && withheld ? [{ code: 'announcement-hints-at-results', round: withheld.number }] : []
    return accept(
      withAnnouncement(tournament, { ...announcement, published }),
      { kind: 'announcement-published', round, published },
      { warnings },
    )
  },
})

export const announcementCommands = [withdrawAnnouncement, publishAnnouncement]
