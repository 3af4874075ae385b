import type { ByeKind, ParticipantId, PlayerId, Round } from '../../../model'
import type { Points } from '../../../model/points'
import { acceleratedPoints, accelerationFor, virtualPointsFor } from '../../../systems/swiss/virtual-points'
import { hasFixedSchedule, isSwiss, isTeamEvent, traitsOf } from '../../../systems/traits'
import { byesFor, teamByesFor } from '../../../tournament/attendance'
import { extraPointsInStandings } from '../../../tournament/extra-points'
import { inPairingOrder } from '../../../tournament/numbers'
import { boundsOf, groupsOf } from '../../../tournament/restrictions'
import { decimal, ranks, record, right, type Source } from './layout'
import { byeLetter } from './players'

const allRounds = ({ tournament }: Source): number[] =>
  Array.from({ length: tournament.settings.roundCount }, (_, index) => index + 1)

/** A player's past byes are on their own line; a team's are not. Someone who has left misses every round to come. */
function byesIn({ tournament }: Source, number: number): [ParticipantId, ByeKind][] {
  const { settings, rounds, players, teams } = tournament
  const round = rounds[number - 1]
  if (round) {
    const requested = round.teamByes.filter(({ kind }) => kind !== 'pairing-allocated' && kind !== 'rest')
    return requested.map(({ team, kind }) => [team, kind])
  }
  if (hasFixedSchedule(settings)) return []
  const inTeams = isTeamEvent(settings)
  const asked = inTeams ? teamByesFor(tournament, number) : byesFor(tournament, number, traitsOf(settings))
  const gone = (inTeams ? teams : players).filter(({ status }) => status === 'withdrawn' || status === 'expelled')
  return [
    ...asked.map((bye): [ParticipantId, ByeKind] => ['team' in bye ? bye.team : bye.player, bye.kind]),
    ...gone.map(({ id }): [ParticipantId, ByeKind] => [id, 'zero']),
  ]
}

/** Record 240. An engine needs only the next round's. */
export function byeRecords(source: Source): string[] {
  const last = source.variant === 'engine' ? source.tournament.rounds.length + 1 : undefined
  return allRounds(source)
    .slice(0, last)
    .flatMap((round) => {
      const byes = byesIn(source, round)
      return ['F', 'H', 'Z'].flatMap((letter) => {
        const numbers = byes.filter(([, kind]) => byeLetter(kind) === letter).map(([id]) => source.numberOf(id))
        numbers.sort((one, other) => one - other)
        return numbers.length > 0 ? [record('240', letter, right(round, 3), ...ranks(numbers))] : []
      })
    })
}

interface Run {
  readonly points: Points
  readonly first: number
  last: number
}

/** Neighbours in the pairing order with the same virtual points. */
function runsOf(order: readonly ParticipantId[], given: Round['virtualPoints'], { numberOf }: Source): Run[] {
  const runs: Run[] = []
  for (const id of order) {
    const [points, run] = [given[id] ?? 0, runs.at(-1)]
    if (run?.points === points) run.last = numberOf(id)
    else runs.push({ points, first: numberOf(id), last: numberOf(id) })
  }
  return runs.filter(({ points }) => points !== 0)
}

/** Record 250. A file for pairing folds extra points in, since engines know no other way to take them. */
export function accelerationRecords(source: Source): string[] {
  const { tournament, numberOf, forPairing } = source
  const { settings } = tournament
  if (!isSwiss(settings)) return []
  const inTeams = isTeamEvent(settings)
  const inMatchPoints = inTeams && settings.team.primaryScore === 'match-points'
  const entrants = inTeams ? tournament.teams : tournament.players
  const order = entrants.map(({ id }) => id).sort((one, other) => numberOf(one) - numberOf(other))
  const coming = (round: number): Round['virtualPoints'] => {
    if (!inTeams) return (forPairing ? virtualPointsFor : acceleratedPoints)(tournament, round)
    return accelerationFor(tournament, round, order, (inMatchPoints ? settings.team.matchPoints : settings.scoring).win)
  }
  const spans: (Run & { from: number; to: number })[] = []
  const latest = new Map<string, (typeof spans)[number]>()
  for (const round of allRounds(source)) {
    for (const run of runsOf(order, tournament.rounds[round - 1]?.virtualPoints ?? coming(round), source)) {
      const key = `${run.first} ${run.last} ${run.points}`
      const earlier = latest.get(key)
      const span = earlier?.to === round - 1 ? earlier : { ...run, from: round, to: round }
      if (span !== earlier) spans.push(span)
      span.to = round
      latest.set(key, span)
    }
  }
  return spans.map(({ points, from, to, first, last }) => {
    const values = inMatchPoints ? [decimal(points), right('', 4)] : [right('', 4), decimal(points)]
    return record('250', ...values, right(from, 3), right(to, 3), ...ranks([first, last]))
  })
}

/** Record 260. It cannot express a wish. Teams are kept apart through their players. */
export function prohibitionRecords({ tournament, numberOf }: Source): string[] {
  const { settings, players, teams } = tournament
  if (hasFixedSchedule(settings)) return []
  const paired = (group: readonly PlayerId[]): readonly ParticipantId[] =>
    isTeamEvent(settings)
      ? teams.filter(({ roster }) => roster.some((id) => group.includes(id))).map(({ id }) => id)
      : group
  return settings.restrictions
    .filter(({ strength }) => strength === 'rule')
    .flatMap(({ who, rounds }) => {
      const [from, to] = boundsOf(rounds, settings.roundCount)
      const groups = groupsOf(who, players)
        .map(paired)
        .filter((group) => group.length > 1)
      return groups.map((group) => record('260', right(from, 3), right(to, 3), ...ranks(group.map(numberOf))))
    })
}

/** Record 299, for extra points that count in the standings. bbpPairings refuses a file that has it. */
export function bonusRecords({ tournament, numberOf, forPairing }: Source): string[] {
  return (forPairing ? [] : inPairingOrder(tournament)).flatMap((player) => {
    const bonus = extraPointsInStandings(player, tournament.settings)
    return bonus === 0 ? [] : [`${'299'.padEnd(13)}${decimal(bonus)}  000 ${right(numberOf(player.id), 4)}`]
  })
}
