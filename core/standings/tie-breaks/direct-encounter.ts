import type { ParticipantId } from '../../model'
import { toDecimal } from '../../model/points'
import { historyOf, type ScoreTable } from '../scores/score-table'
import { isPairing, type Pairing } from '../scores/scored-round'
import type { TeamScore } from '../scores/team-scores'
import { type Criterion, type Group, splitBy } from './criterion'
import type { EncounterRun, Part, Working } from './working'

export interface EncounterRules {
  /** Tried in order, each only if those before it separate nobody (C.07 13.3.1). */
  readonly scores: readonly { readonly score: TeamScore | null; readonly table: ScoreTable }[]
  readonly forfeitsAsPlayed: boolean
  /** For exactly two teams that stay level (13.3.2). */
  readonly lastResort: readonly Criterion[]
}

interface Run extends EncounterRun {
  readonly order: readonly Group[]
  readonly parts: ReadonlyMap<ParticipantId, readonly Part[]>
}

/** Averages of repeated meetings need not end; rounding far below any real difference keeps equal sums equal. */
const settled = (figure: number): number => Math.round(figure * 1e9) / 1e9

/** C.07 6.1: a member's games against the others, those against one opponent averaged (6.1.2). */
function separateScore(table: ScoreTable, games: readonly Pairing[], others: number): [Part[], number, number] {
  const meetings = new Map<ParticipantId, number>()
  for (const { opponent } of games) meetings.set(opponent, (meetings.get(opponent) ?? 0) + 1)
  const parts = games.map((scored): Part => {
    const count = meetings.get(scored.opponent) ?? 1
    const value = toDecimal(scored.points) / count
    return count === 1 ? { of: scored, value } : { of: scored, value, remark: { kind: 'averaged', games: count } }
  })
  const points = parts.reduce((sum, part) => sum + part.value, 0)
  return [parts, settled(points), settled(points + toDecimal(table.win) * (others - meetings.size))]
}

/** C.07 6.3: from the top, a member is placed whom no result of the missing games could let another reach. */
function placeFromTop(tied: Group, members: EncounterRun['members']): Group[] {
  const outOfReach = (points: number, index: number): boolean =>
    members.every((other, position) => position <= index || other.atMost < points)
  const contested = members.findIndex(({ points }, index) => !outOfReach(points, index))
  const placed = members.slice(0, contested === -1 ? members.length : contested).map(({ id }) => id)
  const rest = tied.filter((id) => !placed.includes(id))
  return [...placed.map((id) => [id]), ...(rest.length > 0 ? [rest] : [])]
}

function runOnce(tied: Group, { score, table }: EncounterRules['scores'][number], forfeitsAsPlayed: boolean): Run {
  const inGroup = new Set(tied)
  // 6.1.1 and 15.2: a forfeit counts in a round robin, and in a Swiss only on request.
  const counts = (scored: Pairing): boolean =>
    inGroup.has(scored.opponent) &&
    scored.result !== null &&
    (scored.kind === 'game' || table.fixedSchedule || forfeitsAsPlayed)
  const parts = new Map<ParticipantId, Part[]>()
  const members = tied.map((id) => {
    const games = historyOf(table, id).filter(isPairing).filter(counts)
    const [own, points, atMost] = separateScore(table, games, tied.length - 1)
    parts.set(id, own)
    return { id, points, atMost }
  })
  members.sort((a, b) => b.points - a.points)

  const allMet = members.every(({ points, atMost }) => points === atMost)
  let order: Group[] = [tied]
  if (allMet) order = splitBy(tied, (id) => members.find((member) => member.id === id)?.points ?? 0)
  else if (!table.fixedSchedule) order = placeFromTop(tied, members)
  return { score, allMet, members, separated: order.length > 1, order, parts }
}

/** The value is the score among the tied in the first run that separates anyone, else in the first if all have met. */
function workingOf(id: ParticipantId, runs: readonly Run[], thenBoards: boolean): Working {
  const shown = runs.find((run) => run.separated) ?? runs[0]
  const applies = shown && (shown.separated || shown.allMet)
  const parts = shown?.parts.get(id) ?? []
  const value = applies ? settled(parts.reduce((sum, part) => sum + part.value, 0)) : null
  return { value, parts, method: { kind: 'encounter', runs, thenBoards } }
}

/** C.07 Article 6 and 13.3. Every subset that is still level starts afresh, on its own games. */
export function directEncounter(rules: EncounterRules): Criterion {
  return (everyone) => {
    const runsOf = new Map(everyone.map((id): [ParticipantId, Run[]] => [id, []]))
    const byBoards = new Set<ParticipantId>()

    const settle = (tied: Group): readonly Group[] => {
      if (tied.length < 2) return [tied]
      for (const score of rules.scores) {
        const run = runOnce(tied, score, rules.forfeitsAsPlayed)
        for (const id of tied) runsOf.get(id)?.push(run)
        if (run.separated) return run.order.flatMap(settle)
      }
      const boards = tied.length === 2 ? rules.lastResort.map((criterion) => criterion(tied).order) : []
      const order = boards.find((each) => each.length > 1)
      if (order) for (const id of tied) byBoards.add(id)
      return order ?? [tied]
    }

    const order = settle(everyone)
    const working = (id: ParticipantId): Working => workingOf(id, runsOf.get(id) ?? [], byBoards.has(id))
    return { order, value: (id) => working(id).value, working }
  }
}
