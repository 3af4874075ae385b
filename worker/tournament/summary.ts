import { waitingFor } from '../../core/clubs/waiting'
import { rememberedPer } from '../../core/maps'
import type { Tournament } from '../../core/model'
import { storedListingOf } from '../../core/public/list-lines'
import { searchKey } from '../../core/search'
import type { Overview } from '../../schema/contracts/tournament'
import { publicationOf } from '../object/publication'
import type { SummaryColumns } from '../store/head'
import { type Stored, unlessBinned } from '../store/stored'

function overviewOf(tournament: Tournament): Overview {
  const { settings, players, teams, rounds } = tournament
  return {
    system: settings.system,
    city: settings.details.city,
    startDate: settings.schedule[0]?.date ?? null,
    endDate: settings.schedule.at(-1)?.date ?? null,
    playerCount: players.length,
    teamCount: teams.length,
    roundCount: settings.roundCount,
    roundsPaired: rounds.length,
    waiting: waitingFor(tournament),
  }
}

/** What a tournament's row says to its staff and to the public. To the public, one in the bin is private. */
export const summaryOf = rememberedPer((stored: Stored): SummaryColumns => {
  const shown = unlessBinned(stored)
  const publication = shown && publicationOf(shown)
  const listing = publication && storedListingOf(publication.event)
  return {
    name: stored.tournament.settings.name,
    overview: overviewOf(stored.tournament),
    visibility: shown?.publishing.visibility ?? 'private',
    publicRevision: publication?.revision ?? null,
    publicOutline: publication?.outline ?? null,
    listing,
    searchText: listing ? searchKey([listing.name, listing.city, listing.federation].join(' ')) : '',
  }
})
