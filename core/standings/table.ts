import type { Category, ParticipantId, Settings } from '../model'
import { formatPoints, type Points } from '../model/points'
import type { Contest } from './scores/contest'
import type { Participant } from './scores/participant'
import { historyOf, scoreOf } from './scores/score-table'
import { criterionFor } from './tie-breaks'
import { columnsOf } from './tie-breaks/columns'
import { type Placing, places, rank, separation } from './tie-breaks/placings'
import { given } from './tie-breaks/working'
import type { RankingRow, Standings } from './types'

export interface TableScope {
  /** Those ranked against each other, in the order that lists equals. */
  readonly members: readonly Participant[]
  readonly category: Category | null
  /** A filter keeps the order of the whole field and numbers the places again. */
  readonly listed: (id: ParticipantId) => boolean
}

export function tableOf(contest: Contest, settings: Settings, { members, category, listed }: TableScope): Standings {
  const { table, participants, unranked } = contest
  // Whoever joins for the next round changes nothing for the others until then.
  const anyUnrated = members.some(({ id, rating }) => rating === null && !contest.newcomers.has(id))
  const { columns, dropped } = columnsOf(settings, anyUnrated)
  const extraOf = (id: ParticipantId): Points => contest.extraPoints.get(id) ?? 0
  const pointsOf = (id: ParticipantId): Points => scoreOf(table, id) + extraOf(id)
  const isOpen = ({ id }: Participant): boolean => historyOf(table, id).some((scored) => scored.open)

  const ranked = members.filter(({ id, status }) => status !== 'expelled' && !unranked.has(id)).map(({ id }) => id)
  const criteria = columns.map((column) => criterionFor(column, contest, ranked))
  const everyone = rank(ranked, pointsOf, criteria)
  const placings = everyone.filter(({ id }) => listed(id))
  const overall = places(everyone)
  const here = category ? places(placings) : overall

  const rowOf = (participant: Participant, placing?: Placing, above?: Placing): RankingRow => {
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
      rank: here.get(id) ?? null,
      overallRank: overall.get(id) ?? null,
      points: pointsOf(id),
      score: formatPoints(pointsOf(id)),
      extraPoints: extraOf(id),
      values: columns.map((_, column) => placing?.verdicts[column]?.value(id) ?? null),
      behindOn: placing ? separation(above, placing) : null,
      open: isOpen(participant),
      history: contest.shown.get(id) ?? [],
    }
  }
  const placed = placings.flatMap((placing, index) => {
    const participant = participants.get(placing.id)
    return participant ? rowOf(participant, placing, placings[index - 1]) : []
  })
  const others = members.filter(({ id }) => listed(id) && !overall.has(id)).map((participant) => rowOf(participant))
  const notFinal = members.some(isOpen)

  return {
    afterRound: table.afterRound,
    category,
    teams: contest.teams !== null,
    primaryScore: contest.teams?.primary ?? null,
    columns,
    dropped,
    rows: [...placed, ...others.filter(({ status }) => status !== 'expelled')],
    expelled: others.filter(({ status }) => status === 'expelled'),
    earlyLeavers: members.filter(({ id }) => unranked.has(id)),
    playedEarly: contest.playedEarly,
    ladder: null,
    notFinal,
    final: !notFinal && table.afterRound >= settings.roundCount,
    participants,
    working: (id, column) => everyone.find((each) => each.id === id)?.verdicts[column]?.working(id) ?? given(null),
  }
}
