import type { z } from 'zod'
import { type Hit, roundOfTeam, sheetInPlay } from '../../core/public/festival'
import { listingOf } from '../../core/public/listing'
import type { HitAnswer, publicFestivalSchema } from '../../schema/contracts/public'
import { searchOf } from '../../web/public/pages/festival'
import type { FestivalVisit } from '../../web/public/visit'
import { named } from './answers'

function hitAnswer(hit: Hit): HitAnswer {
  const { slug, label, event } = hit.section
  const sheet = sheetInPlay(event)
  const where = { section: { slug, label }, round: sheet?.round.number ?? null }
  if ('team' in hit) {
    const { match, opponent, bye } = roundOfTeam(sheet, hit.team)
    return {
      ...named(hit.team),
      kind: 'team',
      ...where,
      board: null,
      match: match?.match.number ?? null,
      colour: null,
      opponent: opponent ? named(opponent) : null,
      bye: bye ?? null,
    }
  }
  const place = sheet?.places.get(hit.player.id)
  const seat = place?.kind === 'board' ? place : undefined
  return {
    ...named(hit.player),
    kind: 'player',
    ...where,
    board: seat?.row.board.number ?? null,
    match: seat?.row.board.match?.number ?? null,
    colour: seat?.colour ?? null,
    opponent: seat?.opponent ? named(seat.opponent) : null,
    bye: place?.kind === 'bye' ? place.bye : null,
  }
}

export function festivalAnswer(visit: FestivalVisit): z.output<typeof publicFestivalSchema> {
  const found = searchOf(visit)
  return {
    name: visit.festival.name,
    revision: visit.revision,
    sections: visit.sections.map(({ event, ...section }) => ({ ...section, ...listingOf(event) })),
    ...(found && { found: { count: found.count, hits: found.hits.map(hitAnswer), nextPage: found.nextPage } }),
  }
}
