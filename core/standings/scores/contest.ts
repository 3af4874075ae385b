import { mapValues } from '../../maps'
import type { CategoryId, ParticipantId, Settings, Tournament } from '../../model'
import type { Points } from '../../model/points'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { pairingCategoryOf } from '../../tournament/categories'
import { extraPointsInStandings } from '../../tournament/extra-points'
import type { TeamScore } from '../tie-breaks/codes'
import { playedEarly } from './latest-round'
import { earlyLeavers, markAnnulled, withoutAnnulled } from './leavers'
import { type Participant, playerParticipant, teamParticipant } from './participant'
import { playerHistories } from './player-histories'
import { type ScoreTable, scoreTableOf } from './score-table'
import type { Histories, ScoredRound } from './scored-round'
import { type TeamRound, teamRecords } from './team-scores'

export interface TeamTables extends Record<TeamScore, ScoreTable> {
  readonly primary: TeamScore
  readonly secondary: TeamScore
  /** Each team's game points by board, over all rounds. */
  readonly boardPoints: ReadonlyMap<ParticipantId, readonly Points[]>
}

/** A tournament after some round, reduced to what ranking needs, alike for players and teams. */
export interface Contest {
  readonly participants: ReadonlyMap<ParticipantId, Participant>
  /** On the primary score. */
  readonly table: ScoreTable
  readonly teams: TeamTables | null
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

const byId = (participants: readonly Participant[]): Map<ParticipantId, Participant> =>
  new Map(participants.map((participant) => [participant.id, participant]))

function scoredField(settings: Settings, afterRound: number, shown: Histories, win: Points, draw: Points): ScoreTable {
  const fixedSchedule = hasFixedSchedule(settings)
  const histories = fixedSchedule ? withoutAnnulled(shown) : shown
  return scoreTableOf({ fixedSchedule, afterRound, roundCount: settings.roundCount, win, draw, histories })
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
    table: scoredField(settings, afterRound, shown, settings.scoring.win, settings.scoring.draw),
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
  const teams: TeamTables = {
    MP: scoredField(settings, afterRound, onScore(history, 'MP'), matchPoints.win, matchPoints.draw),
    GP: scoredField(settings, afterRound, onScore(history, 'GP'), boards * win, boards * draw),
    primary: primaryScore === 'match-points' ? 'MP' : 'GP',
    secondary: primaryScore === 'match-points' ? 'GP' : 'MP',
    boardPoints: mapValues(history, (own) => Array.from({ length: boards }, (_, board) => onBoard(own, board))),
  }
  return {
    participants: byId(participants),
    table: teams[teams.primary],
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
