import type { TournamentStore } from '../base/database'
import { logError, withoutQuery } from '../base/log'
import type { Derivations } from '../store/change'
import { writeToDirectory } from '../store/directory'
import { type HeadRow, readHead } from '../store/head'

/** These decide who may open the tournament, and whether and how the public lists name it. */
const URGENT_COLUMNS = ['clubId', 'status', 'accessChange', 'visibility', 'name', 'searchText'] as const

/**
 * Copies the row of a tournament in a further database to the central directory, after each commit. The tournament's own
 * row is the outbox: it holds all that the directory needs, so a copy that was cut short can be made at any later time.
 */
export class DirectoryRow {
  #wanted: HeadRow
  /** What the directory holds. It is read when that is unknown: at first, and after a failure. */
  #held: HeadRow | undefined
  #last: Promise<unknown> = Promise.resolve()
  #urgent: Promise<void>

  constructor(
    readonly store: TournamentStore,
    readonly derivations: Derivations,
    row: HeadRow,
  ) {
    this.#wanted = row
    this.#urgent = this.copy()
  }

  /** Call it after a commit, and after a load, which may find a commit whose reply was lost. */
  follow(row: HeadRow): void {
    const isUrgent = URGENT_COLUMNS.some((column) => row[column] !== this.#wanted[column])
    this.#wanted = row
    const copied = this.copy()
    if (isUrgent) this.#urgent = copied
  }

  /** Resolves once the directory has every urgent change. A mere result does not wait for its copy. */
  settled(): Promise<void> {
    this.#urgent = this.#urgent.catch(() => this.copy())
    return this.#urgent
  }

  /** Copies go one at a time, and each takes the latest row, so many commits share one. */
  copy(): Promise<void> {
    const copied = this.#last.then(() => this.#write(this.#wanted)).catch(withoutQuery)
    this.#last = copied.catch((error: unknown) => {
      this.#held = undefined
      logError('directory-behind', { tournamentId: this.store.id }, error)
    })
    return copied
  }

  async #write(row: HeadRow): Promise<void> {
    const { central, id } = this.store
    const held = this.#held ?? (await readHead(central, id))
    // The time tells two revisions of the same number apart, which a restored database can give.
    if (held?.revision !== row.revision || held.updatedAt !== row.updatedAt) {
      await central.batch(writeToDirectory(this.store, held, row, this.derivations))
    }
    this.#held = row
  }
}
