import { type Outcome, ok } from '../../core/outcome'
import type { Since, Update } from '../../schema/contracts/live'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import type { Sender } from '../base/actor'
import { type Database, type Statement, storeIn, type TournamentStore } from '../base/database'
import type { Env } from '../base/env'
import { clearMemoryCaches } from '../base/memory-cache'
import { isPassing, withinDeadline } from '../base/passing'
import type { Answer } from '../store/answers'
import type { Change, Creation, Derivations } from '../store/change'
import { commit, commitFirst, type Staged, stage } from '../store/commit'
import { headRowOf, readHead } from '../store/head'
import { openJobs } from '../store/jobs'
import { load } from '../store/load'
import { removeFromDirectory, removeFromHome } from '../store/remove'
import { type Stored, unlessBinned } from '../store/stored'
import { DirectoryRow } from './directory-row'
import { findStore, newStore } from './home'
import type { JobDefinitions } from './job-definition'
import { wakeBy } from './job-dispatch'
import { JobList } from './job-list'
import { closeLapsedSockets } from './lapsed-sockets'
import { RecentRevisions } from './recent-revisions'
import { brokeConstraint, commitSome, type Plan, type Shared } from './shared-batch'
import { tellSpectators } from './spectator-sockets'
import { dismissStaff, tellStaff } from './staff-sockets'
import { Turns } from './turns'

/** Every call waits for the load, so one that hangs must not hold them for ever. */
const LOAD_DEADLINE_MS = 20_000

/** Within the ten seconds after which an idle object sleeps, so that the alarm need not load the tournament again. */
const DIRECTORY_CHECK_MS = 5_000

/** What the features add to the work of a tournament's object. */
export interface Features extends Derivations {
  readonly jobs: JobDefinitions
  /** Sets the alarm for unfinished work that a load finds, since a restored database may bring some back. */
  resume(state: DurableObjectState, stored: Stored): Promise<void>
}

/** The only writer of one tournament. D1 is the record; what this holds is a cache that a failed commit drops. */
export class TournamentWriter implements TournamentStore {
  readonly jobs: JobList
  readonly #turns = new Turns(async (queue) => commitSome(this, await this.#loaded(), queue))
  readonly #recent = new RecentRevisions()
  #store: TournamentStore
  #stored: Stored | null = null
  /** Set after a commit that failed but may have been stored: the state that spectators were last told of. */
  #inDoubt: Stored | null = null
  #loading: Promise<Stored | null> | undefined
  #directory: DirectoryRow | undefined

  constructor(
    readonly id: string,
    readonly state: DurableObjectState,
    readonly env: Env,
    readonly features: Features,
  ) {
    this.#store = storeIn(env, null, id)
    this.jobs = new JobList(state, ({ kind }) => features.jobs[kind].queue(env))
  }

  get db(): Database {
    return this.#store.db
  }

  get home(): string | null {
    return this.#store.home
  }

  get central(): Database {
    return this.#store.central
  }

  /** Only a tournament in a further database has one. */
  get directory(): DirectoryRow | undefined {
    return this.#directory
  }

  /** Runs a task alone, once all earlier changes are stored. Results wait behind it. */
  inOrder<Value>(task: (stored: Stored | null) => Value | Promise<Value>): Promise<Value> {
    return this.#turns.alone(async () => task(await this.#loaded()))
  }

  /** The tournament as it was last stored. It does not wait for a commit that is under way. */
  async current(): Promise<Stored | null> {
    if (this.#stored) return this.#stored
    this.#loading ??= this.inOrder((stored) => stored).finally(() => (this.#loading = undefined))
    return this.#loading
  }

  /** Loads the tournament while a request's rights are read, so that waking costs no further trip. */
  async whileLoading<Rights>(reading: Promise<Rights>): Promise<Rights> {
    const [rights] = await this.#turns.expect(Promise.all([reading, this.current()]))
    return rights
  }

  /** Stores a request in one batch with the others that are waiting. */
  inNextBatch(plan: Plan, isAlone: boolean): Promise<Outcome<Shared, Failure>> {
    return this.#turns.inNextBatch(plan, isAlone)
  }

  async #loaded(): Promise<Stored | null> {
    if (this.#stored) return this.#stored
    this.#store = await withinDeadline(findStore(this.state, this.env, this.id), LOAD_DEADLINE_MS)
    const [stored, open] = await withinDeadline(Promise.all([load(this), openJobs(this)]), LOAD_DEADLINE_MS)
    if (this.#inDoubt) tellSpectators(this.state, unlessBinned(this.#inDoubt), unlessBinned(stored))
    this.#inDoubt = null
    await this.jobs.match(open)
    if (stored) await this.features.resume(this.state, stored)
    if (stored) this.#keep(stored)
    else if (this.home !== null && (await readHead(this.central, this.id))?.status === 'binned') await this.#unlist()
    return stored
  }

  #keep(stored: Stored): void {
    this.#stored = stored
    if (this.home === null) return
    const row = headRowOf(this, stored, this.features.summaryOf(stored))
    if (this.#directory) this.#directory.follow(row)
    else this.#directory = new DirectoryRow(this.#store, this.features, row)
  }

  #forget(): void {
    this.#stored = null
    this.#recent.clear()
  }

  /** Call it before a write, so that the directory follows even if the object dies right after. */
  async #rememberDirectory(): Promise<void> {
    if (this.home !== null) await wakeBy(this.state, Date.now() + DIRECTORY_CHECK_MS)
  }

  /** The alarm's share: it repeats until the directory has everything. */
  async checkOnDirectory(): Promise<void> {
    try {
      // The turn waits for a commit under way, whose own alarm this may be.
      await this.inOrder(() => {})
      await this.#directory?.copy()
    } catch {
      await wakeBy(this.state, Date.now() + DIRECTORY_CHECK_MS)
    }
  }

  async create(sender: Sender, creation: Creation): Promise<void> {
    this.#store = await newStore(this.state, this.env, this.id)
    await this.#rememberDirectory()
    this.#keep(await commitFirst(this, sender, creation, this.features))
  }

  stage(before: Stored, sender: Sender, outcome: Outcome<Change, Failure>): Staged {
    return stage(this, before, sender, outcome, this.features)
  }

  /** Stores one change by itself. Call it within `inOrder`. */
  async commit(before: Stored, sender: Sender, change: Change): Promise<Answer> {
    const staged = this.stage(before, sender, ok(change))
    await this.store([staged], [])
    return staged.answer
  }

  /** Nobody hears of a change before it is stored. Gives what the reads found. */
  async store(staged: readonly [Staged, ...Staged[]], reads: readonly Statement[]): Promise<readonly unknown[]> {
    const { before } = staged[0]
    const { after } = staged.at(-1) ?? staged[0]
    const jobs = staged.flatMap(({ change }) => change.jobs ?? [])
    // The alarm is set before the commit, so that a job is still sent if the batch is stored but D1's reply is lost.
    for (const job of jobs.filter(isOpen)) await wakeBy(this.state, job.dueAt)
    if (after !== before) await this.#rememberDirectory()
    const { changes, found } = await commit(this, staged, this.features, reads).catch((error: unknown) => {
      const isHarmless = brokeConstraint(error) || (isPassing(error) && after === before && jobs.length === 0)
      if (isHarmless) throw error
      // The batch may have been stored all the same. Browsers reconnect, and then ask what they missed.
      dismissStaff(this.state)
      this.#inDoubt = before
      this.#forget()
      throw error
    })
    if (after !== before) {
      this.#keep(after)
      this.#recent.note(staged)
      const job = this.jobs.viewOf(after.pairing)
      // Moving to a club or changing the status may end someone's access. The others reconnect, and so see the change.
      if (staged.some(({ change }) => change.head)) dismissStaff(this.state)
      tellStaff(this.state, {
        type: 'update',
        since: before.head.revision,
        sinceStoredAt: before.head.updatedAt,
        revision: after.head.revision,
        storedAt: after.head.updatedAt,
        changes,
        job,
      })
      tellSpectators(this.state, unlessBinned(before), unlessBinned(after))
      void closeLapsedSockets(this, this.state)
    }
    await this.jobs.note(jobs)
    return found
  }

  /**
   * Deletes the tournament for good. It is in the bin by now, so there are no sockets to tell. If this is cut short between
   * two databases, the next load finds a binned row without a tournament, and finishes it.
   */
  async remove(): Promise<void> {
    await this.#directory?.copy()
    this.#directory = undefined
    await this.#rememberDirectory()
    this.#forget()
    if (this.home !== null) await removeFromHome(this)
    await this.#unlist()
  }

  async #unlist(): Promise<void> {
    await removeFromDirectory(this)
    clearMemoryCaches()
    await this.state.storage.deleteAll()
  }

  updateSince(stored: Stored, since: Since): Update {
    return { ...this.#recent.changesSince(stored, since), job: this.jobs.viewOf(stored.pairing) }
  }
}
