import { changesBetween } from '../../schema/changes'
import { isOpen } from '../../schema/contracts/job'
import type { Update } from '../../schema/contracts/live'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import type { Sender } from '../base/actor'
import { type Database, database, type Statement, type TournamentStore } from '../base/database'
import type { Env } from '../base/env'
import { rootCause } from '../base/log'
import { clearMemoryCaches } from '../base/memory-cache'
import { type Change, type Creation, commit, commitFirst, type Derivations } from '../store/commit'
import { type JobRow, jobView, saveJob } from '../store/jobs'
import { load } from '../store/load'
import { removeTournament } from '../store/remove'
import { type Stored, unlessBinned } from '../store/stored'
import type { JobDefinitions } from './job-definition'
import { sendJob, wakeBy } from './job-dispatch'
import { tellSpectators } from './spectator-sockets'
import { dismissStaff, tellStaff } from './staff-sockets'

/** Earlier values share nearly everything with the present one, and spare a browser that fell behind a full load. */
const REVISIONS_REMEMBERED = 30

/** What the features add to the work of a tournament's object. */
export interface Features extends Derivations {
  readonly jobs: JobDefinitions
}

/** The only writer of one tournament. D1 is the record; what this holds is a cache that any failure drops. */
export class TournamentWriter implements TournamentStore {
  readonly db: Database
  #stored: Stored | null = null
  #earlier: Stored[] = []
  /** What spectators last heard of, while it is unknown whether a later commit was stored. */
  #inDoubt: Stored | null = null
  #last: Promise<unknown> = Promise.resolve()

  constructor(
    readonly id: string,
    readonly state: DurableObjectState,
    readonly env: Env,
    readonly features: Features,
  ) {
    this.db = database(env.DB)
  }

  /** Awaiting D1 lets other calls into the object, so every call waits its turn here. */
  inOrder<Value>(task: (stored: Stored | null) => Value | Promise<Value>): Promise<Value> {
    const turn = this.#last.then(async () => {
      this.#stored ??= await this.#load()
      return task(this.#stored)
    })
    this.#last = turn.catch(() => this.#forget())
    // The runtime logs whatever leaves the object.
    return turn.catch((error: unknown) => Promise.reject(rootCause(error)))
  }

  async #load(): Promise<Stored | null> {
    const stored = await load(this)
    if (this.#inDoubt) tellSpectators(this.state, unlessBinned(this.#inDoubt), unlessBinned(stored))
    this.#inDoubt = null
    // A restored database may hold a job that no alarm knows of.
    if (stored?.pairing && isOpen(stored.pairing)) await wakeBy(this.state, stored.pairing.dueAt)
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
    // Set first, so that a job is sent even if the commit succeeds and its reply is lost.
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
      // A change that takes a restore point may share nothing with the past, and whole copies would fill the memory.
      this.#earlier = [before, ...this.#earlier].slice(0, change.restorePoint ? 1 : REVISIONS_REMEMBERED)
      const job = stored.pairing && jobView(stored.pairing)
      // A move or a new status may end someone's access. Those who keep it reconnect, and so learn of it.
      if (change.head) dismissStaff(this.state)
      tellStaff(this.state, { type: 'update', since: before.head.revision, revision: answer.revision, changes, job })
      tellSpectators(this.state, unlessBinned(before), unlessBinned(stored))
    }
    await Promise.all(started.map((job) => this.enqueue(job)))
    return answer
  }

  enqueue(job: JobRow): Promise<void> {
    return sendJob(this.features.jobs[job.kind].queue(this.env), job)
  }

  /** Stores how far an open job has come, which makes no new revision. */
  async noteProgress(job: JobRow): Promise<void> {
    await this.db.batch([saveJob(this, job)])
    if (this.#stored?.pairing?.id === job.id) this.#stored = { ...this.#stored, pairing: job }
    tellStaff(this.state, { type: 'progress', job: jobView(job) })
  }

  /** From the bin, so nobody is listening any more. */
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
      job: stored.pairing && jobView(stored.pairing),
    }
  }
}
