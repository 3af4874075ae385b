import type { ParticipantId, PlannedVirtualPoints, Round, Tournament } from '../../../model'
import { MAX_ROUNDS } from '../../../model/limits'
import type { Points } from '../../../model/points'
import { accelerationFor, lastOfUpperHalf } from '../../../systems/swiss/virtual-points'
import { isSwiss, isTeamEvent } from '../../../systems/traits'
import { pairedPlayers } from '../../../tournament/boards'
import { type Participants, participantIn } from './absences'
import { columns, pointsValue, type Records, repeated, roundNumber, tooMany, unreadable, wholeNumber } from './records'

const HIGHEST_NUMBER = 9_999

type Given = Map<ParticipantId, Points>

/** What records 250 and `XXA` give in each round, from index 0. A later record overrides an earlier one. */
function statedPoints(records: Records, participants: Participants, inMatchPoints: boolean): Given[] {
  const rounds = Array.from({ length: MAX_ROUNDS }, (): Given => new Map())
  let room = 2 * MAX_ROUNDS * HIGHEST_NUMBER
  for (const record of records('250', 'XXA')) {
    if (record.tag === 'XXA') {
      const id = participantIn(participants, record, columns(record, 5, 8))
      for (const [at, text] of repeated(record, 10, 4, 5).entries()) rounds[at]?.set(id, pointsValue(record, text))
      continue
    }
    const points = pointsValue(record, inMatchPoints ? columns(record, 5, 8) : columns(record, 10, 13))
    const from = roundNumber(record, columns(record, 15, 17))
    const to = roundNumber(record, columns(record, 19, 21))
    const first = wholeNumber(record, columns(record, 23, 26))
    const last = wholeNumber(record, columns(record, 28, 31))
    if (from < 1 || to < from || first < 1 || last < first) unreadable(record, columns(record, 15))
    room -= (last - first + 1) * (to - from + 1)
    if (room < 0) tooMany(record)
    const ids = Array.from({ length: last - first + 1 }, (_, at) => participants.get(first + at) ?? []).flat()
    for (const given of rounds.slice(from - 1, to)) for (const id of ids) given.set(id, points)
  }
  return rounds.map((given) => new Map([...given].filter(([, points]) => points !== 0)))
}

/** Those who took part in a round's pairing. */
export function pairedIn(round: Round): Set<ParticipantId> {
  if (!isTeamEvent(round)) return new Set(pairedPlayers(round))
  const odd = round.teamByes.filter(({ kind }) => kind === 'pairing-allocated').map(({ team }) => team)
  return new Set([...round.matches.flatMap(({ white, black }) => [white, black]), ...odd])
}

function plansFor(round: number, given: Given): PlannedVirtualPoints[] {
  return [...new Set(given.size > 0 ? given.values() : [0])].map((points) => ({
    fromRound: round,
    toRound: round,
    points,
    participants: [...given.keys()].filter((id) => given.get(id) === points),
  }))
}

/** Stated points override those of Baku, so a coming round needs a plan only where the two differ. */
export function withAcceleration(before: Tournament, records: Records, participants: Participants): Tournament {
  const { settings, rounds } = before
  const isStated = records('250', 'XXA').length > 0
  if (!isStated && !settings.baku) return before
  const inMatchPoints = isSwiss(settings) && isTeamEvent(settings) && settings.team.primaryScore === 'match-points'
  const stated = statedPoints(records, participants, inMatchPoints)
  const order = [...participants.values()]
  const starters = rounds[0] ? pairedIn(rounds[0]) : new Set()
  const lastOfGroupA = isStated
    ? (order.findLast((id) => stated[0]?.has(id)) ?? null)
    : lastOfUpperHalf(order.filter((id) => starters.has(id)))
  const tournament = { ...before, lastOfGroupA: settings.baku ? lastOfGroupA : null }
  const win = inMatchPoints ? settings.team.matchPoints.win : settings.scoring.win
  const baku = (round: number): Round['virtualPoints'] => accelerationFor(tournament, round, order, win)
  const plannedVirtualPoints = stated.slice(0, isStated ? settings.roundCount : 0).flatMap((given, index) => {
    const usual = baku(index + 1)
    const isUsual = order.every((id) => given.get(id) === usual[id])
    return index < rounds.length || isUsual ? [] : plansFor(index + 1, given)
  })
  const pointsIn = (round: number): Round['virtualPoints'] =>
    isStated ? Object.fromEntries(stated[round - 1] ?? []) : baku(round)
  return {
    ...tournament,
    plannedVirtualPoints,
    rounds: rounds.map((round) => ({ ...round, virtualPoints: pointsIn(round.number) })),
  }
}
