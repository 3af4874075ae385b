import { dequal } from 'dequal'
import type { Tournament } from '../../core/model'
import { withChanges } from '../../schema/changes'
import type { CatchUp, Update } from '../../schema/contracts/live'
import { share } from './share'

/** The tournament as the server has confirmed it. */
export interface Copy extends Omit<CatchUp, 'since' | 'changes' | 'now'> {
  readonly tournament: Tournament
  /** The milliseconds that the server's clock is ahead of this device's. */
  readonly clockAhead: number
}

/** What leads from one copy to the next. */
export type Step = Omit<Copy, 'tournament'> & Pick<Update, 'since' | 'changes'>

/** Call it as the answer arrives, since it compares the clocks. */
export const stepOf = ({ now, ...update }: CatchUp): Step => ({ ...update, clockAhead: Date.parse(now) - Date.now() })

const factsOf = ({ tournament: _tournament, clockAhead: _clock, job: _job, ...facts }: Copy): object => facts

export const hasMoved = (one: Copy | undefined, other: Copy | undefined): boolean =>
  !dequal(one && factsOf(one), other && factsOf(other))

/** Parts that equal those on screen are taken from there, so rows keep their focus when the server confirms them. */
export function afterStep(old: Copy | undefined, { since, changes, ...facts }: Step, onScreen?: Tournament): Copy {
  if (old?.revision === facts.revision && old.storedAt === facts.storedAt)
    return { ...facts, tournament: old.tournament }
  const tournament = withChanges(since === null ? undefined : old?.tournament, changes)
  return { ...facts, tournament: share(onScreen, tournament) }
}
