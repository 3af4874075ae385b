import type { CategoryId, ParticipantId, Player, Settings, Team, Tournament } from '../model'
import type { Points } from '../model/points'
import { hasFixedSchedule, isTeamEvent } from '../systems/traits'
import { pairingCategoryOf } from '../tournament/categories'
import { extraPointsInStandings } from '../tournament/extra-points'
import { tournamentRating } from '../tournament/ratings'
import type { TeamScore } from './codes'
import { type Field, fieldOf, type Histories, mapValues } from './field'
import { playedEarly } from './latest-round'
import { earlyLeavers, markAnnulled, withoutAnnulled } from './leavers'
import { playerHistories } from './player-histories'
import { type TeamRound, teamRecords } from './team-scores'
import type { Participant, ScoredRound } from './types'

export interface TeamFields extends Record<TeamScore, Field> {
  readonly primary: TeamScore
  readonly secondary: TeamScore
  /** Each team's game points by board, over all rounds. */
  readonly boardPoints: ReadonlyMap<ParticipantId, readonly Points[]>
}

/** A tournament after some round, reduced to what ranking needs, alike for players and teams. */
export interface Contest {
  readonly participants: ReadonlyMap<ParticipantId, Participant>
  /** On the primary score. */
  readonly field: Field
  readonly teams: TeamFields | null
  /** As a crosstable shows them, annulled games included. */
  readonly shown: Histories
  readonly unranked: ReadonlySet<ParticipantId>
  /** The players who joined after this round. */
  readonly newcomers: ReadonlySet<ParticipantId>
  readonly extraPoints: ReadonlyMap<ParticipantId, Points>
  /** Whom each was paired among, when categories are paired apart. */
  readonly sections: ReadonlyMap<ParticipantId, CategoryId | undefined>
  readonly playedEarly: number
}

type Scores = Omit<Contest, 'playedEarly'>

function playerParticipant(player: Player, settings: Settings): Participant {
  const { id, name, title, federation, club, pairingNumber, status } = player
  return { id, name, title, rating: tournamentRating(player, settings.rating), federation, club, pairingNumber, status }
}

const teamParticipant = ({ id, name, pairingNumber, status }: Team): Participant => ({
  id,
  name,
  title: null,
  rating: null,
  federation: '',
  club: '',
  pairingNumber,
  status,
})

const byId = (participants: readonly Participant[]): Map<ParticipantId, Participant> =>
  new Map(participants.map((participant) => [participant.id, participant]))

function scoredField(settings: Settings, rounds: number, history: Histories, win: Points, draw: Points): Field {
  const roundRobin = hasFixedSchedule(settings)
  const counted = roundRobin ? withoutAnnulled(history) : history
  return fieldOf({ roundRobin, rounds, roundCount: settings.roundCount, win, draw, history: counted })
}

function playerContest(tournament: Tournament, afterRound: number): Scores {
  const { settings, players } = tournament
  const participants = players.map((player) => playerParticipant(player, settings))
  const apart = settings.pairByCategory ? players : []
  const sections: Contest['sections'] = new Map(apart.map((each) => [each.id, pairingCategoryOf(each, settings)?.id]))
  const unranked = new Set(earlyLeavers(tournament))
  const shown = markAnnulled(playerHistories(tournament, afterRound), unranked)
  return {
    participants: byId(participants),
    field: scoredField(settings, afterRound, shown, settings.scoring.win, settings.scoring.draw),
    teams: null,
    shown,
    unranked,
    newcomers: new Set(players.flatMap(({ id, firstRound }) => (firstRound > Math.max(1, afterRound) ? id : []))),
    extraPoints: new Map(players.map((player) => [player.id, extraPointsInStandings(player, settings)])),
    sections,
  }
}

type TeamHistories = ReadonlyMap<ParticipantId, readonly TeamRound[]>

const onScore = (history: TeamHistories, score: TeamScore): Histories =>
  mapValues(history, (own) =>
    own.map((scored): ScoredRound => ({ ...scored, points: score === 'MP' ? scored.matchPoints : scored.gamePoints })),
  )

function teamContest(tournament: Tournament, afterRound: number): Scores {
  const { settings, rounds } = tournament
  const { boards, matchPoints, primaryScore } = settings.team
  const participants = tournament.teams.map(teamParticipant)
  const soFar = mapValues(teamRecords(tournament, rounds.slice(0, afterRound)), (record) => record.history)
  const unranked = new Set(earlyLeavers(tournament))
  const history = markAnnulled(soFar, unranked)
  const onBoard = (own: readonly TeamRound[], board: number): Points =>
    own.reduce((sum, scored) => sum + (scored.annulled ? 0 : (scored.boardPoints[board] ?? 0)), 0)

  const { win, draw } = settings.scoring
  const teams: TeamFields = {
    MP: scoredField(settings, afterRound, onScore(history, 'MP'), matchPoints.win, matchPoints.draw),
    GP: scoredField(settings, afterRound, onScore(history, 'GP'), boards * win, boards * draw),
    primary: primaryScore === 'match-points' ? 'MP' : 'GP',
    secondary: primaryScore === 'match-points' ? 'GP' : 'MP',
    boardPoints: mapValues(history, (own) => Array.from({ length: boards }, (_, board) => onBoard(own, board))),
  }
  return {
    participants: byId(participants),
    field: teams[teams.primary],
    teams,
    shown: onScore(history, teams.primary),
    unranked,
    newcomers: new Set(),
    extraPoints: new Map(),
    sections: new Map(),
  }
}

export const contestAfter = (tournament: Tournament, afterRound: number): Contest => ({
  ...(isTeamEvent(tournament.settings) ? teamContest(tournament, afterRound) : playerContest(tournament, afterRound)),
  playedEarly: playedEarly(tournament, afterRound),
})
