import type { FideModeExit, Tournament } from '../../model'
import type { Field } from '../contract/engine'
import type { Plainer } from '../players/rules'
import { acceleratedPoints } from '../swiss/virtual-points'

/**
 * Takes away wishes, bye preferences and extra points in turn, skipping those not in use. Pairing each step
 * shows which of them moved a board; the last is the round by FIDE's rules alone.
 */
export function plainerFields(tournament: Tournament, full: Field): Plainer[] {
  const steps: Plainer[] = []
  const takeAway = (without: FideModeExit, change: Partial<Field>): void => {
    steps.push({ without, field: { ...(steps.at(-1)?.field ?? full), ...change } })
  }
  const rules = full.apart.filter(({ strength }) => strength === 'rule')
  if (rules.length < full.apart.length) takeAway('wish', { apart: rules })
  if (Object.keys(full.byeWishes).length > 0) takeAway('bye-preference', { byeWishes: {} })
  const accelerated = acceleratedPoints(tournament, full.round)
  if (full.participants.some((id) => (full.virtualPoints[id] ?? 0) !== (accelerated[id] ?? 0))) {
    takeAway('extra-points', { virtualPoints: accelerated })
  }
  return steps
}
