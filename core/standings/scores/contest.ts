import { mapValues } from '../../maps'
import type { CategoryId, ParticipantId, Player, Settings, Team, Tournament, Traits } from '../../model'
import type { Points } from '../../model/points'
import { pairingCategoryOf } from '../../tournament/categories'
import { extraPointsInStandings } from '../../tournament/extra-points'
import { playedEarly } from './latest-round'
import { earlyLeavers, markAnnulled, withoutAnnulled } from './leavers'
import { type Participant, participantsById, playerParticipant, teamParticipant } from './participant'
import { playerHistories } from './player-histories'
import { earlierTable, type ScoreTable, scoreTableOf } from './score-table'
import type { Histories, ScoredRound } from './scored-round'
import { type TeamRound, type TeamScore, teamRecords } from './team-scores'

export interface TeamTables extends Record<TeamScore, ScoreTable> {
  readonly primary: TeamScore
  readonly secondary: TeamScore
  readonly boards: number
  /** A team's game points by board. */
  boardPoints(id: ParticipantId, afterRound: number): readonly Points[]
}

/** A tournament after some round, reduced to what ranking needs, alike for players and teams. */
export interface Contest {
  readonly participants: ReadonlyMap<ParticipantId, Participant>
  /** On the primary score. */
  readonly table: ScoreTable
  readonly teams: TeamTables | null
  /** As a crosstable shows them, annulled games included. */
  readonly shown: Histories
  /** Those who left a round robin before half-way (C.05 6.6). */
  readonly unranked: ReadonlySet<ParticipantId>
  /** The first round of those who joined after round 1. */
  readonly lateEntries: ReadonlyMap<ParticipantId, number>
  readonly extraPoints: ReadonlyMap<ParticipantId, Points>
  /** The category that each player is paired in, when categories are paired apart. */
  readonly sections: ReadonlyMap<ParticipantId, CategoryId | undefined>
  readonly playedEarly: number
}

type Scores = Omit<Contest, 'playedEarly'>

type TableMaker = (shown: Histories, win: Points, draw: Points) => ScoreTable

function tableMaker({ roundCount }: Settings, { schedule }: Traits, afterRound: number): TableMaker {
  const fixedSchedule = schedule === 'fixed'
  return (shown, win, draw) => {
    const histories = fixedSchedule ? withoutAnnulled(shown) : shown
    return scoreTableOf({ fixedSchedule, afterRound, roundCount, win, draw, histories })
  }
}

const lateEntriesOf = (entrants: readonly (Player | Team)[]): Contest['lateEntries'] =>
  new Map(entrants.filter(({ firstRound }) => firstRound > 1).map(({ id, firstRound }) => [id, firstRound]))

function playerContest(tournament: Tournament, traits: Traits, afterRound: number): Scores {
  const { settings, players } = tournament
  const participants = players.map((player) => playerParticipant(player, settings))
  const apart = settings.pairByCategory ? players : []
  const sections: Contest['sections'] = new Map(apart.map((each) => [each.id, pairingCategoryOf(each, settings)?.id]))
  const tableOf = tableMaker(settings, traits, afterRound)
  const extraPoints = players.map((player) => [player.id, extraPointsInStandings(player, settings)] as const)
  const unranked = new Set(earlyLeavers(tournament, traits))
  const shown = markAnnulled(playerHistories(tournament, traits, afterRound), unranked)
  return {
    participants: participantsById(participants),
    table: tableOf(shown, settings.scoring.win, settings.scoring.draw),
    teams: null,
    shown,
    unranked,
    lateEntries: lateEntriesOf(players),
    extraPoints: new Map(extraPoints.filter(([, points]) => points !== 0)),
    sections,
  }
}

type TeamHistories = ReadonlyMap<ParticipantId, readonly TeamRound[]>

const onScore = (histories: TeamHistories, score: TeamScore): Histories =>
  mapValues(histories, (own) =>
    own.map((scored): ScoredRound => ({ ...scored, points: score === 'MP' ? scored.matchPoints : scored.gamePoints })),
  )

function teamContest(tournament: Tournament, traits: Traits, afterRound: number): Scores {
  const { settings, rounds } = tournament
  const { boards, matchPoints, primaryScore } = settings.team
  const participants = tournament.teams.map(teamParticipant)
  const soFar = mapValues(teamRecords(tournament, rounds.slice(0, afterRound)), (record) => record.history)
  const tableOf = tableMaker(settings, traits, afterRound)
  const unranked = new Set(earlyLeavers(tournament, traits))
  const histories = markAnnulled(soFar, unranked)
  const onBoard = (own: readonly TeamRound[], board: number): Points =>
    own.reduce((sum, scored) => sum + (scored.annulled ? 0 : (scored.boardPoints[board] ?? 0)), 0)

  const { win, draw } = settings.scoring
  const teams: TeamTables = {
    MP: tableOf(onScore(histories, 'MP'), matchPoints.win, matchPoints.draw),
    GP: tableOf(onScore(histories, 'GP'), boards * win, boards * draw),
    primary: primaryScore === 'match-points' ? 'MP' : 'GP',
    secondary: primaryScore === 'match-points' ? 'GP' : 'MP',
    boards,
    boardPoints(id, upTo) {
      const own = histories.get(id)?.slice(0, upTo) ?? []
      return Array.from({ length: boards }, (_, board) => onBoard(own, board))
    },
  }
  return {
    participants: participantsById(participants),
    table: teams[teams.primary],
    teams,
    shown: onScore(histories, teams.primary),
    unranked,
    lateEntries: lateEntriesOf(tournament.teams),
    extraPoints: new Map(),
    sections: new Map(),
  }
}

/** The tables of all categories are drawn from one contest, so the last one is kept. */
const lastContest = new WeakMap<Tournament, Contest>()

export function contestAfter(tournament: Tournament, traits: Traits, afterRound: number): Contest {
  const last = lastContest.get(tournament)
  if (last?.table.afterRound === afterRound) return last
  const scores = (traits.entrants === 'teams' ? teamContest : playerContest)(tournament, traits, afterRound)
  const contest = { ...scores, playedEarly: playedEarly(tournament.rounds, traits, afterRound) }
  lastContest.set(tournament, contest)
  return contest
}

/** What decides the order. */
export type Standing = Omit<Contest, 'shown' | 'playedEarly'>

export function earlierStanding(contest: Standing, afterRound: number): Standing {
  const { table, teams } = contest
  return {
    ...contest,
    table: earlierTable(table, afterRound),
    teams: teams && { ...teams, MP: earlierTable(teams.MP, afterRound), GP: earlierTable(teams.GP, afterRound) },
  }
}
