import { remembered } from '../maps'
import type { Category, ParticipantId, Settings, Tournament, Traits } from '../model'
import { formatPoints, type Points } from '../model/points'
import { categoriesOf } from '../tournament/categories'
import type { CountedPlayer } from '../tournament/unshown'
import type { Ranking, RankingRow, RankingScope, RoundTally } from './ranking'
import { type Contest, contestAfter, earlierStanding, type Standing } from './scores/contest'
import { countedRating, type Participant } from './scores/participant'
import { historyOf, scoreOf } from './scores/score-table'
import { isProvisional } from './scores/scored-round'
import { criterionFor } from './tie-breaks'
import type { TieBreak } from './tie-breaks/codes'
import { type Columns, columnsOf } from './tie-breaks/columns'
import type { Criterion, Group } from './tie-breaks/criterion'
import {
  NO_POSITION,
  type Order,
  orderOf,
  type Position,
  placeFinder,
  positions,
  type Scoregroup,
  scoregroupsOf,
} from './tie-breaks/placings'
import { given } from './tie-breaks/working'

interface Listing {
  /** Those ranked against each other, in the order that lists equals. */
  readonly members: readonly Participant[]
  readonly category: Category | null
  /** Those who are shown. */
  readonly listed: (id: ParticipantId) => boolean
}

/** Running totals, in which an annulled game counts for nothing. */
export function tallyOfPoints({ history, extraPoints }: Pick<RankingRow, 'history' | 'extraPoints'>): RoundTally[] {
  let total = extraPoints
  return history.map(({ points, annulled }) => {
    if (!annulled) total += points
    return { total: formatPoints(total) }
  })
}

/** Whether someone had entered by the time the next round was paired, if there is a next round. */
function hadEntered({ table: { afterRound, roundCount }, lateEntries }: Standing): (entrant: Participant) => boolean {
  const lastToJoin = afterRound === 0 || afterRound < roundCount ? afterRound + 1 : afterRound
  return ({ id }) => (lateEntries.get(id) ?? 1) <= lastToJoin
}

/** Who gets a place, and what decides it. */
interface RulesOfOrder extends Columns {
  readonly ranked: Group
  readonly pointsOf: (id: ParticipantId) => Points
  readonly order: Order
}

function rulesOfOrder(
  standing: Standing,
  columnsIf: (anyUnrated: boolean) => Columns,
  members: readonly Participant[],
): RulesOfOrder {
  const { table, unranked, lateEntries, extraPoints } = standing
  // Whoever joins for the next round changes nothing for the others until then.
  const isNewcomer = (id: ParticipantId): boolean => (lateEntries.get(id) ?? 0) > table.afterRound
  const { columns, dropped, beforeScore } = columnsIf(
    members.some((member) => countedRating(member) === null && !isNewcomer(member.id)),
  )
  const ranked = members.filter(({ id, status }) => status !== 'expelled' && !unranked.has(id)).map(({ id }) => id)
  // One place seldom needs the later tie-breaks, and some take time to set up.
  const criterionOf = remembered((column: TieBreak) => criterionFor(column, standing, ranked))
  const criteria = columns.map(
    (column): Criterion =>
      (tied) =>
        criterionOf(column)(tied),
  )
  const pointsOf = (id: ParticipantId): Points => scoreOf(table, id) + (extraPoints.get(id) ?? 0)
  return { columns, dropped, beforeScore, ranked, pointsOf, order: orderOf(pointsOf, criteria, beforeScore) }
}

function rankingOf(
  contest: Contest,
  settings: Settings,
  traits: Traits,
  { members, category, listed }: Listing,
): Ranking {
  const { table, participants, unranked } = contest
  const columnsIf = remembered((anyUnrated: boolean) => columnsOf(settings.tieBreaks, traits, anyUnrated))
  const { columns, dropped, beforeScore, ranked, pointsOf, order } = rulesOfOrder(contest, columnsIf, members)
  const extraOf = (id: ParticipantId): Points => contest.extraPoints.get(id) ?? 0
  const shownHistory = (id: ParticipantId): RankingRow['history'] => contest.shown.get(id) ?? []
  const isOpen = ({ id }: Participant): boolean => historyOf(table, id).some((scored) => scored.open)
  const placesAfter = remembered((round: number) => {
    const earlier = earlierStanding(contest, round)
    const then = rulesOfOrder(earlier, columnsIf, members.filter(hadEntered(earlier)))
    return placeFinder(then.ranked, then.order)
  })

  const isUnshown = (id: ParticipantId, column: number): boolean =>
    columns[column]?.name === 'RTNG' && participants.get(id)?.unshownRating !== undefined

  const rowOf = (participant: Participant, { rank, overallRank, behindOn, verdicts }: Position): RankingRow => {
    const { id, name, title, rating, federation, club, pairingNumber, status } = participant
    return {
      id,
      name,
      title,
      rating,
      federation,
      club,
      pairingNumber,
      status,
      rank,
      overallRank,
      points: pointsOf(id),
      score: formatPoints(pointsOf(id)),
      extraPoints: extraOf(id),
      values: columns.map((_, column) => (isUnshown(id, column) ? null : (verdicts[column]?.value(id) ?? null))),
      figures: [],
      behindOn,
      open: isOpen(participant),
      history: shownHistory(id),
    }
  }
  const scoregroups = scoregroupsOf(ranked, order, listed)
  const scoregroupWith = (id: ParticipantId): Scoregroup | undefined =>
    scoregroups.find((scoregroup) => scoregroup.members.includes(id))
  const positionsIn = remembered((scoregroup: Scoregroup) => positions(scoregroup, order, listed))
  const rowsOf = remembered((scoregroup: Scoregroup) =>
    [...positionsIn(scoregroup)].flatMap(([id, position]) => {
      const participant = participants.get(id)
      return participant ? rowOf(participant, position) : []
    }),
  )

  const shown = members.filter(({ id }) => listed(id))
  const hasPlace = new Set(ranked)
  const others = shown.filter(({ id }) => !hasPlace.has(id)).map((participant) => rowOf(participant, NO_POSITION))
  const inTable = shown.filter(({ status }) => status !== 'expelled')
  const notFinal = members.some(isOpen)
  let rows: RankingRow[] | undefined

  return {
    system: settings.system,
    afterRound: table.afterRound,
    category,
    teams: contest.teams !== null,
    scoreName: contest.teams?.primary ?? 'points',
    columns,
    dropped,
    beforeScore,
    figures: [],
    brief: false,
    hasEarnings: false,
    get rows() {
      rows ??= [...scoregroups.flatMap(rowsOf), ...others.filter(({ status }) => status !== 'expelled')]
      return rows
    },
    expelled: others.filter(({ status }) => status === 'expelled'),
    placeCount: inTable.length,
    hasOrder: table.afterRound > 0,
    earlyLeavers: members.filter(({ id }) => unranked.has(id)),
    playedEarly: contest.playedEarly,
    notes: { table: [] },
    notFinal,
    anyProvisional: notFinal && inTable.some((each) => isOpen(each) && shownHistory(each.id).some(isProvisional)),
    final: !notFinal && table.afterRound >= settings.roundCount,
    participants,
    rowsLevelWith(id) {
      const scoregroup = scoregroupWith(id)
      return scoregroup && listed(id) ? rowsOf(scoregroup) : others.filter((row) => row.id === id)
    },
    working(id, column) {
      const scoregroup = isUnshown(id, column) ? undefined : scoregroupWith(id)
      return (scoregroup && positionsIn(scoregroup).get(id)?.verdicts[column]?.working(id)) ?? given(null)
    },
    placeAfter: (id, round) => placesAfter(round)(id),
    tally: tallyOfPoints,
  }
}

function entrants(contest: Contest): Participant[] {
  const numberOf = ({ pairingNumber }: Participant): number => pairingNumber ?? Number.MAX_SAFE_INTEGER
  return [...contest.participants.values()]
    .filter(hadEntered(contest))
    .sort((a, b) => numberOf(a) - numberOf(b) || (countedRating(b) ?? 0) - (countedRating(a) ?? 0))
}

/** By points and then by the event's tie-breaks (C.07). */
export function rankByPoints(
  tournament: Tournament,
  traits: Traits,
  { afterRound, category, apart }: RankingScope,
): Ranking {
  const { settings, players } = tournament
  const contest = contestAfter(tournament, traits, afterRound)
  const members = entrants(contest).filter(({ id }) => !apart || contest.sections.get(id) === category?.id)
  if (apart || !category) return rankingOf(contest, settings, traits, { members, category, listed: () => true })
  const inCategory = players.filter(
    (player: CountedPlayer) =>
      player.unshown?.categories.includes(category.id) ?? categoriesOf(player, settings).includes(category),
  )
  const ids = new Set<ParticipantId>(inCategory.map(({ id }) => id))
  return rankingOf(contest, settings, traits, { members, category, listed: (id) => ids.has(id) })
}

/** A row for everyone who ever entered. A system that ranks in its own way picks and orders its rows from these. */
export function rankEveryone(tournament: Tournament, traits: Traits, afterRound: number): Ranking {
  const contest = contestAfter(tournament, traits, afterRound)
  const everyone = { members: [...contest.participants.values()], category: null, listed: () => true }
  return rankingOf(contest, tournament.settings, traits, everyone)
}
