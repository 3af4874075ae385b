import type { Colour, ParticipantId, Tournament } from '../model'
import { colourRecord } from '../systems/dutch/engine/colours'
import { type RatingChange, ratingChange } from './ratings/change'
import { isPlayed } from './scores/scored-round'
import { standingsTables } from './standings'
import { averageRating, performance } from './tie-breaks/ratings'
import type { RankingRow, Standings, StandingsOptions } from './types'

export interface PlayerCard {
  /** The table that the row is from, for its columns, its working and the opponents' names. */
  readonly table: Standings
  readonly row: RankingRow
  /** Of the games over the board, in order. */
  readonly colours: readonly Colour[]
  /** The colour preference for the next round of a Swiss (C.04.3 1.7). */
  readonly dueColour: Colour | null
  /** Over the games against rated opponents. */
  readonly averageOpponent: number | null
  readonly performance: number | null
  readonly ratingChange: RatingChange | null
  /** The place after each round, from round 1; null where there was none. */
  readonly places: readonly (number | null)[]
}

const placesKnown = new WeakMap<Tournament, Map<ParticipantId, number | null>[]>()

/** Everyone's place after a round, kept so that a whole set of cards costs one ranking per round. */
function placesAfter(tournament: Tournament, afterRound: number): Map<ParticipantId, number | null> {
  const byRound = placesKnown.get(tournament) ?? []
  placesKnown.set(tournament, byRound)
  const rows = (): RankingRow[] => standingsTables(tournament, { afterRound }).flatMap((table) => table.rows)
  byRound[afterRound] ??= new Map(rows().map(({ id, rank }) => [id, rank]))
  return byRound[afterRound]
}

/** The card of a player, or of a team in a team event. Null for someone who is not in that round's standings. */
export function playerCard(
  tournament: Tournament,
  id: ParticipantId,
  { afterRound }: Pick<StandingsOptions, 'afterRound'> = {},
): PlayerCard | null {
  const rowIn = (table: Standings): RankingRow | undefined =>
    [...table.rows, ...table.expelled].find((row) => row.id === id)
  const table = standingsTables(tournament, { afterRound }).find(rowIn)
  const row = table && rowIn(table)
  if (!table || !row) return null

  // From the games as played: an annulled game still counts for a performance, and an open one does not yet.
  const finished = row.history.filter((scored) => isPlayed(scored) && !scored.open)
  const games = { participants: table.participants, table: { histories: new Map([[id, finished]]) } }
  const player = tournament.players.find((each) => each.id === id)
  const colours = row.history.flatMap((scored) => (scored.kind === 'game' && scored.colour ? scored.colour : []))
  const { system, roundCount, matchFormat } = tournament.settings
  const pairedAgain = system === 'swiss' && !matchFormat && row.status === 'active' && table.afterRound < roundCount
  const { preference } = colourRecord(colours.map((colour) => colour[0]).join(''))
  return {
    table,
    row,
    colours,
    dueColour: pairedAgain && preference ? preference.colour : null,
    averageOpponent: averageRating(games)(id).value,
    performance: performance(games)(id).value,
    ratingChange: player ? ratingChange(tournament, player, table.afterRound) : null,
    places: row.history.map(({ round }) => placesAfter(tournament, round).get(id) ?? null),
  }
}
