import { changesBetween } from '../../schema/changes'
import type { Since, Update } from '../../schema/contracts/live'
import type { Staged } from '../store/commit'
import type { Stored } from '../store/stored'

const MOST_KEPT = 30

/**
 * The values before the present one, so that a browser that fell behind gets only the changes. They cost little memory,
 * since they share nearly everything with it.
 */
export class RecentRevisions {
  #kept: Stored[] = []

  /** A browser only ever has the last revision of a batch, so those in between are not kept. */
  note(batch: readonly [Staged, ...Staged[]]): void {
    // A change that takes a restore point may replace the whole tournament, and many full copies would fill the memory.
    this.#kept = [batch[0].before, ...this.#kept].slice(
      0,
      batch.some(({ change }) => change.restorePoint) ? 1 : MOST_KEPT,
    )
  }

  clear(): void {
    this.#kept = []
  }

  /** Gives everything if that revision is not kept. */
  changesSince(stored: Stored, { since, sinceStoredAt }: Since): Omit<Update, 'job'> {
    const known = [stored, ...this.#kept].find(
      ({ head }) => head.revision === since && head.updatedAt === (sinceStoredAt ?? head.updatedAt),
    )
    return {
      since: known?.head.revision ?? null,
      revision: stored.head.revision,
      storedAt: stored.head.updatedAt,
      changes: changesBetween(known?.tournament, stored.tournament),
    }
  }
}
