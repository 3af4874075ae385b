/** What `import … from 'roundcall'` gives: the Dutch engine, which needs nothing of Node or Cloudflare. */

import type { Tournament } from '../model'
import { fieldsAsPaired, fieldsFor } from '../systems/dutch/engine/fields'
import { type DutchInput, dutchInput } from '../systems/dutch/engine/input'

export { readTrf } from '../formats/trf/read'
export type { Pairs, PlayerId } from '../model'
export {
  type Account,
  accountOf,
  type BoardAccount,
  type BracketAccount,
  compareValues,
} from '../systems/dutch/engine/account'
export type { Constraints } from '../systems/dutch/engine/constraints'
export { CRITERIA, type Criterion, type CriterionId } from '../systems/dutch/engine/criteria'
export { pairDutch } from '../systems/dutch/engine/pair'
export { describeFileRefusal, describeFileWarning } from '../text/files'
export { advance, finish, type Work } from '../work'
export type { DutchInput, Tournament }

/** The engine's input for the coming round, or for an existing one. Null when there is nobody to pair. */
export function inputFor(tournament: Tournament, round = tournament.rounds.length + 1): DutchInput | null {
  if (tournament.settings.pairByCategory) throw new RangeError('Categories that are paired apart have an input each')
  if (!Number.isInteger(round) || round < 1 || round > tournament.rounds.length + 1) {
    throw new RangeError(`The round must be from 1 to ${tournament.rounds.length + 1}`)
  }
  const [field] = (round > tournament.rounds.length ? fieldsFor : fieldsAsPaired)(tournament, round)
  return field ? dutchInput(tournament, field) : null
}
