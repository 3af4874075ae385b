import { rememberedPer } from '../maps'
import type { Colour, ParticipantId, Player, PlayerId, Tournament } from '../model'
import { tallyOfPoints } from '../standings/by-points'
import type { Ranking, RankingRow, RoundTally } from '../standings/ranking'
import { type RatingChange, ratingChange } from '../standings/ratings/change'
import { contestAfter } from '../standings/scores/contest'
import { type Participant, participantsById, playerParticipant } from '../standings/scores/participant'
import { playerHistories } from '../standings/scores/player-histories'
import { type Histories, isPlayed, type ScoredRound } from '../standings/scores/scored-round'
import { averageRating, performance } from '../standings/tie-breaks/ratings'
import { systemOf } from '../systems'
import { isTeamEvent, traitsOf } from '../systems/traits'
import { type PlayerRound, roundsByPlayer } from '../tournament/player-rounds'
import { playersById } from '../tournament/update'
import { latestStandingsRound } from './progress'
import { type RankingOptions, rankings } from './ranking'

/** One round on a card. It has no tally while the standings do not cover it. */
export interface CardLine extends Partial<RoundTally> {
  readonly scored: ScoredRound
  readonly opponent: Participant | undefined
}

export interface PlayerCard {
  /** The ranking that the row is from. */
  readonly ranking: Ranking
  readonly row: RankingRow
  /** One per paired round. The last total among them is the row's score. */
  readonly lines: readonly CardLine[]
  /** Of the games over the board, in order. */
  readonly colours: readonly Colour[]
  /** The colour preference for the next round, in a system that has such preferences. */
  readonly dueColour: Colour | null
  /** Over the games against rated opponents. */
  readonly averageOpponent: number | null
  readonly performance: number | null
  readonly ratingChange: RatingChange | null
  /** The place after each round, from round 1; null where there was none. */
  readonly places: readonly (number | null)[]
}

/** For someone without a row of their own, such as a team's player or a newcomer to a ladder. */
export interface UnrankedCard extends Pick<PlayerCard, 'lines'> {
  readonly row: null
}

interface Shared {
  readonly players: ReadonlyMap<PlayerId, Player>
  readonly participants: ReadonlyMap<ParticipantId | null, Participant>
  /** Over all paired rounds: of the teams and their players, or of the players. */
  readonly histories: Histories
  readonly playerRounds: ReadonlyMap<PlayerId, readonly PlayerRound[]>
}

/** What all cards of a tournament are drawn from, so that a whole set costs little more than one. */
const sharedBy = rememberedPer((tournament: Tournament): Shared => {
  const { settings, rounds, players } = tournament
  const traits = traitsOf(settings)
  const contest = contestAfter(tournament, traits, rounds.length)
  const inTeams = isTeamEvent(settings)
  const members = inTeams ? players.map((player) => playerParticipant(player, settings)) : []
  return {
    players: playersById(tournament),
    participants: participantsById([...contest.participants.values(), ...members]),
    histories: new Map([...contest.shown, ...(inTeams ? playerHistories(tournament, traits, rounds.length) : [])]),
    playerRounds: roundsByPlayer(tournament),
  }
})

const linesOf = (
  participants: Shared['participants'],
  history: readonly ScoredRound[],
  tally: readonly RoundTally[],
): CardLine[] =>
  history.map((scored, index) => ({ scored, opponent: participants.get(scored.opponent), ...tally[index] }))

type RankedRow = Pick<PlayerCard, 'ranking' | 'row'>

function cardOfRanking(tournament: Tournament, { ranking, row }: RankedRow): PlayerCard {
  const { settings } = tournament
  const { id, history } = row
  // An annulled game still counts for a performance, and an open one does not count yet.
  const finished = history.filter((scored) => isPlayed(scored) && !scored.open)
  const games = { participants: ranking.participants, table: { histories: new Map([[id, finished]]) } }
  // A hidden opponent's rating could be worked out from either figure.
  const metHidden = finished.some(({ opponent }) => opponent && ranking.participants.get(opponent)?.unshownRating)
  const colours = history.flatMap(({ kind, colour }) => (kind === 'game' && colour ? colour : []))
  const playsOn = row.status === 'active' && ranking.afterRound < settings.roundCount
  return {
    ranking,
    row,
    lines: linesOf(ranking.participants, history, ranking.tally(row)),
    colours,
    dueColour: (playsOn && systemOf(settings).dueColour?.(tournament, colours)) || null,
    averageOpponent: metHidden ? null : averageRating(games)(id).value,
    performance: metHidden ? null : performance(games)(id).value,
    ratingChange: null,
    places: history.map(({ round }) => (round === ranking.afterRound ? row.rank : ranking.placeAfter(id, round))),
  }
}

function rankedCard(tournament: Tournament, found: RankedRow): PlayerCard {
  const card = cardOfRanking(tournament, found)
  const { id, history } = found.row
  const shared = sharedBy(tournament)
  const later = shared.histories.get(id)?.slice(history.length) ?? []
  const player = tournament.players.find((each) => each.id === id)
  const rounds = (player && shared.playerRounds.get(player.id)?.slice(0, found.ranking.afterRound)) ?? []
  return {
    ...card,
    lines: [...card.lines, ...linesOf(shared.participants, later, [])],
    ratingChange: player ? ratingChange(tournament.settings, shared.players, player, rounds) : null,
  }
}

function unrankedCard(tournament: Tournament, id: PlayerId, afterRound: number): UnrankedCard {
  const shared = sharedBy(tournament)
  const history = shared.histories.get(id) ?? []
  // A team's player has points of their own, although only the teams are ranked.
  const counted = isTeamEvent(tournament.settings) ? history.slice(0, afterRound) : []
  return {
    row: null,
    lines: linesOf(shared.participants, history, tallyOfPoints({ history: counted, extraPoints: 0 })),
  }
}

const rowsIn = (all: readonly Ranking[]): RankedRow[] =>
  all.flatMap((ranking) => [...ranking.rows, ...ranking.expelled].map((row) => ({ ranking, row })))

const rowOf = (tournament: Tournament, id: ParticipantId, afterRound: number | undefined): RankedRow | undefined =>
  rankings(tournament, { afterRound })
    .flatMap((ranking) => ranking.rowsLevelWith(id).map((row) => ({ ranking, row })))
    .find(({ row }) => row.id === id)

/** The card of a player, or of a team in a team event. Null for someone who is not in that round's standings. */
export function playerCard(
  tournament: Tournament,
  id: ParticipantId,
  { afterRound }: Pick<RankingOptions, 'afterRound'> = {},
): PlayerCard | null {
  const found = rowOf(tournament, id, afterRound)
  return found ? rankedCard(tournament, found) : null
}

/** The card as far as the standings after a round tell it: without later rounds, and without a rating change. */
export function standingsCard(tournament: Tournament, id: ParticipantId, afterRound: number): PlayerCard | null {
  const found = rowOf(tournament, id, afterRound)
  return found ? cardOfRanking(tournament, found) : null
}

/** Every player's card as it stands now. */
export function playerCards(tournament: Tournament): Map<PlayerId, PlayerCard | UnrankedCard> {
  const afterRound = latestStandingsRound(tournament)
  const ranked = new Map(rowsIn(rankings(tournament, { afterRound })).map((each) => [each.row.id, each]))
  return new Map(
    tournament.players.map(({ id }) => {
      const found = ranked.get(id)
      return [id, found ? rankedCard(tournament, found) : unrankedCard(tournament, id, afterRound)]
    }),
  )
}
