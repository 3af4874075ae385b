import type { Refusal } from '../facts/refusals'
import type { PairingSystemName, Pairs, Settings, Tournament } from '../model'
import type { PairingAnswer, PairingTask } from '../tournament/pairing-task'
import type { Work } from '../work'
import { blockersUnder } from './contract/blockers'
import type { System } from './contract/system'
import { dutch } from './dutch'
import { keizer } from './keizer'
import { roundRobin } from './round-robin'
import { teamRoundRobin } from './team-round-robin'
import { teamSwiss } from './team-swiss'
import { traitsOf } from './traits'

const SYSTEMS: Record<PairingSystemName, System> = {
  swiss: dutch,
  'round-robin': roundRobin,
  keizer,
  'team-swiss': teamSwiss,
  'team-round-robin': teamRoundRobin,
}

export const systemOf = ({ system }: Pick<Settings, 'system'>): System => SYSTEMS[system]

export function* solve(task: PairingTask): Work<PairingAnswer> {
  const { engine } = systemOf(task)
  if (!engine) throw new Error(`${task.system} has no engine`)
  const answers: (Pairs | null)[] = []
  for (const input of task.inputs) answers.push(yield* engine.pair(input))
  return answers
}

/** Everything that stands in the way of pairing the next round. */
export const pairingBlockers = (tournament: Tournament): Refusal[] =>
  blockersUnder(traitsOf(tournament.settings), tournament)
