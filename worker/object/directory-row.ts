import type { TournamentStore } from '../base/database'
import { logError } from '../base/log'
import { withinDeadline } from '../base/passing'
import type { Derivations } from '../store/change'
import { writeToDirectory } from '../store/directory'
import { type HeadRow, readHead, requireRevision } from '../store/head'
import { Line } from './line'

/** These decide who may open the tournament, and whether and how the public lists name it. */
const URGENT_COLUMNS = ['clubId', 'status', 'visibility', 'name', 'searchText'] as const

const TRIP_DEADLINE_MS = 10_000

/** A row that is ahead, as after a restore, would take the next change of access for one that it has. */
const lacksSomethingUrgent = (held: HeadRow | undefined, row: HeadRow): boolean =>
  !held ||
  held.revision > row.revision ||
  held.revision < (row.accessChange?.revision ?? 0) ||
  URGENT_COLUMNS.some((column) => held[column] !== row[column])

/** The time tells two revisions of the same number apart, which a restored database can give. */
const lacksAnything = (held: HeadRow | undefined, row: HeadRow): boolean =>
  held?.revision !== row.revision || held.updatedAt !== row.updatedAt || lacksSomethingUrgent(held, row)

/**
 * Copies the row of a tournament in a further database to the central directory, after each commit. The tournament's own
 * row is the outbox: it holds all that the directory needs, so a copy that was cut short can be made at any later time.
 */
export class DirectoryRow {
  readonly #line = new Line()
  #wanted: HeadRow
  /** What the directory holds. It is read when that is unknown: at first, and after a failure. */
  #held: HeadRow | undefined
  #urgent: Promise<void>

  constructor(
    readonly store: TournamentStore,
    readonly derivations: Derivations,
    row: HeadRow,
  ) {
    this.#wanted = row
    this.#urgent = this.#copyIf(lacksSomethingUrgent)
    void this.copy()
  }

  /** Call it after a commit, and after a load, which may find a commit whose reply was lost. */
  follow(row: HeadRow): void {
    const isUrgent = lacksSomethingUrgent(this.#wanted, row)
    this.#wanted = row
    const copied = this.copy()
    if (isUrgent) this.#urgent = copied
  }

  /** Resolves once the directory has every urgent change. A mere result does not wait for its copy. */
  settled(): Promise<void> {
    this.#urgent = this.#urgent.catch(() => this.#copyIf(lacksSomethingUrgent))
    return this.#urgent
  }

  copy(): Promise<void> {
    return this.#copyIf(lacksAnything)
  }

  /** For when the directory turns out to hold something else than was written. */
  checkAgain(): void {
    this.#held = undefined
    void this.copy()
  }

  /** Copies go one at a time, and each takes the latest row, so many commits share one. A failure is logged. */
  #copyIf(isNeeded: typeof lacksAnything): Promise<void> {
    const { central, id } = this.store
    const copied = this.#line.inTurn(async () => {
      const row = this.#wanted
      const held = this.#held ?? (await withinDeadline(readHead(central, id), TRIP_DEADLINE_MS))
      this.#held = held
      if (!isNeeded(held, row)) return
      this.#held = undefined
      const writes = writeToDirectory(this.store, held, row, this.derivations)
      // A batch that seemed to fail may still arrive later, and must not undo a newer one then.
      const batch = held
        ? central.batch([requireRevision({ db: central, id }, held.revision), ...writes])
        : central.batch(writes)
      await withinDeadline<unknown>(batch, TRIP_DEADLINE_MS)
      this.#held = row
    })
    copied.catch((error: unknown) => logError('directory-behind', { tournamentId: id }, error))
    return copied
  }
}
