import { changesBetween } from '../../schema/changes'
import type { Update } from '../../schema/contracts/live'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import { isOpen } from '../../schema/job-status'
import type { Sender } from '../base/actor'
import { type Database, database, type Statement, type TournamentStore } from '../base/database'
import type { Env } from '../base/env'
import { rootCause } from '../base/log'
import { clearMemoryCaches } from '../base/memory-cache'
import { type Change, type Creation, commit, commitFirst, type Derivations } from '../store/commit'
import { openJobs } from '../store/jobs'
import { load } from '../store/load'
import { removeTournament } from '../store/remove'
import { type Stored, unlessBinned } from '../store/stored'
import type { JobDefinitions } from './job-definition'
import { wakeBy } from './job-dispatch'
import { JobList } from './job-list'
import { tellSpectators } from './spectator-sockets'
import { dismissStaff, tellStaff } from './staff-sockets'

/**
 * How many earlier values are kept, so that a browser that fell behind gets only the changes. They cost little memory,
 * since they share nearly everything with the present one.
 */
const REVISIONS_REMEMBERED = 30

/** What the features add to the work of a tournament's object. */
export interface Features extends Derivations {
  readonly jobs: JobDefinitions
}

/** The only writer of one tournament. D1 is the record; what this holds is a cache that any failure drops. */
export class TournamentWriter implements TournamentStore {
  readonly db: Database
  readonly jobs: JobList
  #stored: Stored | null = null
  #earlier: Stored[] = []
  /** Set after a commit that failed but may have been stored: the state that spectators were last told of. */
  #inDoubt: Stored | null = null
  #last: Promise<unknown> = Promise.resolve()

  constructor(
    readonly id: string,
    readonly state: DurableObjectState,
    readonly env: Env,
    readonly features: Features,
  ) {
    this.db = database(env.DB)
    this.jobs = new JobList(state, ({ kind }) => features.jobs[kind].queue(env))
  }

  /** The last stored state. It waits for a turn only if it has to be loaded. */
  async current(): Promise<Stored | null> {
    return this.#stored ?? this.inOrder((stored) => stored)
  }

  /** Awaiting D1 lets other calls into the object, so every call waits its turn here. */
  inOrder<Value>(task: (stored: Stored | null) => Value | Promise<Value>): Promise<Value> {
    const turn = this.#last.then(async () => {
      this.#stored ??= await this.#load()
      return task(this.#stored)
    })
    this.#last = turn.catch(() => this.#forget())
    // The runtime logs an error that leaves the object, so the wrapper with the query's parameters is taken off.
    return turn.catch((error: unknown) => Promise.reject(rootCause(error)))
  }

  async #load(): Promise<Stored | null> {
    const [stored, open] = await Promise.all([load(this), openJobs(this)])
    if (this.#inDoubt) tellSpectators(this.state, unlessBinned(this.#inDoubt), unlessBinned(stored))
    this.#inDoubt = null
    await this.jobs.match(open)
    return stored
  }

  #forget(): void {
    this.#stored = null
    this.#earlier = []
  }

  async create(sender: Sender, creation: Creation): Promise<void> {
    this.#stored = await commitFirst(this, sender, creation, this.features)
  }

  /** Nobody hears of a change before it is stored. */
  async commit(before: Stored, sender: Sender, change: Change): Promise<CommandAnswer> {
    const started = change.jobs?.filter(isOpen) ?? []
    // The alarm is set before the commit, so that a job is still sent if the batch is stored but D1's reply is lost.
    for (const job of started) await wakeBy(this.state, job.dueAt)
    const { stored, changes, answer } = await commit(this, before, sender, change, this.features).catch(
      (error: unknown) => {
        // The batch may have been stored all the same. Browsers reconnect, and then ask what they missed.
        dismissStaff(this.state)
        this.#inDoubt = before
        throw error
      },
    )
    if (stored !== before) {
      this.#stored = stored
      // A change that takes a restore point may replace the whole tournament, and many full copies would fill the
      // memory.
      this.#earlier = [before, ...this.#earlier].slice(0, change.restorePoint ? 1 : REVISIONS_REMEMBERED)
      const job = this.jobs.viewOf(stored.pairing)
      // Moving to a club or changing the status may end someone's access. The others reconnect, and so see the change.
      if (change.head) dismissStaff(this.state)
      tellStaff(this.state, { type: 'update', since: before.head.revision, revision: answer.revision, changes, job })
      tellSpectators(this.state, unlessBinned(before), unlessBinned(stored))
    }
    await this.jobs.note(change.jobs)
    return answer
  }

  /** Deletes the tournament for good. It is in the bin by now, so there are no sockets to tell. */
  async remove(alongside: readonly Statement[]): Promise<void> {
    await removeTournament(this, alongside)
    this.#forget()
    clearMemoryCaches()
    await this.state.storage.deleteAll()
  }

  updateSince(stored: Stored, since: number | undefined): Update {
    const known = [stored, ...this.#earlier].find(({ head }) => head.revision === since)
    return {
      since: known?.head.revision ?? null,
      revision: stored.head.revision,
      changes: changesBetween(known?.tournament, stored.tournament),
      job: this.jobs.viewOf(stored.pairing),
    }
  }
}
