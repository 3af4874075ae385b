import { movingIds } from '../../core/waiting/renaming'
import type { Synced } from '../../schema/contracts/sync'
import type { ApiError } from '../../schema/problems'
import { afterStep, type Step } from './copy'
import { asOne, correctionsOf } from './corrections'
import type { Desk } from './deciding'
import type { Books, Entry } from './ledger'
import { pairedAtOf, replay } from './replay'
import { isInLine, outOfLine, type Unsent, withNewKey } from './unsent'

/** What the server's verdicts do to the waiting commands. */

/** These say nothing against the command, only that it came at a bad moment. */
const BAD_MOMENTS: readonly ApiError['code'][] = ['pairing-in-progress', 'pairing-outdated']

/** These may only mean that a colleague has taken the same id, or has paired the same boards first. */
const MISMATCHES: readonly ApiError['code'][] = ['effect-differs', 'stale']

/** The server knows a key for eight days. After that a mismatch may mean that it has this very command already. */
const KEYS_LAST_MS = 7 * 24 * 60 * 60 * 1000

/** Its ids here move with those of earlier commands, also after the server has stored it and its answer was lost. */
const idsAsStored = ({ effect: { ids } }: Unsent, firstId: number | undefined): [here: number, stored: number][] =>
  ids && firstId && firstId !== ids.first ? movingIds(ids, firstId) : []

export interface Answered extends Pick<Synced, 'verdicts' | 'working'> {
  readonly step: Step
  /** The keys that the request named. Those without a verdict are not stored. */
  readonly asked: ReadonlySet<string>
}

export async function afterVerdicts(
  { copy: old, unsent, shown }: Books,
  { step, asked, verdicts, working }: Answered,
  deskFor: (step: Step) => Desk,
): Promise<Entry> {
  const copy = afterStep(old, step, shown)
  const refusals = new Map(verdicts.map(({ key, refusal }) => [key, refusal]))
  const isStored = ({ key }: Unsent): boolean => refusals.has(key) && !refusals.get(key)
  const firstIds = new Map(verdicts.map(({ key, firstId }) => [key, firstId]))
  const renaming = new Map<number | string, number | string>([
    ...unsent.filter(isStored).flatMap((one) => idsAsStored(one, firstIds.get(one.key))),
    ...unsent.filter(isStored).flatMap((one) => pairedAtOf(copy.tournament, one)),
  ])
  const left = unsent
    .filter((one) => !isStored(one))
    .map((one) => (asked.has(one.key) && one.key !== working ? { ...one, isInDoubt: false } : one))

  const mayBeMismatch = left.some(({ key }) => MISMATCHES.some((code) => code === refusals.get(key)?.code))
  const trial = mayBeMismatch ? await replay(copy.tournament, left, deskFor(step), renaming) : undefined
  // An entry goes again even if it no longer fits, since another tab may have got it stored under its next key.
  const isMended = (one: Unsent, index: number): boolean =>
    !!trial &&
    (trial.sound.has(one.key) || !!one.effect.ids) &&
    (trial.unsent[index]?.command !== one.command || trial.unsent[index]?.effect !== one.effect) &&
    Date.now() + step.clockAhead - one.order < KEYS_LAST_MS

  const overtaken = left.find((one) => isInLine(one) && refusals.get(one.key)?.code === 'board-changed')
  const corrections = overtaken ? correctionsOf(overtaken, left).filter(({ key }) => !refusals.has(key)) : []

  function judged(one: Unsent, index: number): Unsent | Unsent[] {
    const [refusal, last] = [refusals.get(one.key), corrections.at(-1)]
    if (!refusal) return corrections.includes(one) ? [] : one
    if (one === overtaken && last) return asOne(one, last)
    const goesAgain = BAD_MOMENTS.includes(refusal.code) || (MISMATCHES.includes(refusal.code) && isMended(one, index))
    if (!isInLine(one)) return { ...one, refusal }
    return goesAgain ? withNewKey(one) : outOfLine(one, refusal, unsent)
  }
  return { copy, unsent: left.flatMap(judged), renaming }
}
