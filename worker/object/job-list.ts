import type { Job } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import type { JobMessage } from '../base/env'
import { type JobRow, jobView } from '../store/jobs'
import { piecesOf } from '../store/pieces'
import { LEASE_MS, sendJob, wakeBy } from './job-dispatch'

export interface OpenJob extends JobRow {
  /** It waits in the object, or in a queue; a consumer has it; or its answer is complete and not yet in D1. */
  readonly stage: 'held' | 'sent' | 'leased' | 'answered'
  /** Held jobs are sent in this order. */
  readonly place: number
  /** Who took the latest lease. */
  readonly consumer: string | null
  readonly partsDone: number
}

/**
 * The analyses that one tournament may have in the queue or at work, which is all that another tournament can find ahead
 * of it. With two, the next is already on its way while one is computed.
 */
const MOST_ANALYSES_OUT = 2

const jobKey = (id: string): string => `job ${id}`
const partsKey = (id: string): string => `parts ${id} `

/** Keys are listed in the order of their text. */
const padded = (number: number): string => String(number).padStart(9, '0')

/**
 * A tournament's open jobs. D1 records that a job began and how it ended. What happens in between is kept in the
 * object's own storage, which needs no trip and no turn, and outlasts a restart.
 */
export class JobList {
  readonly #storage: SyncKvStorage

  constructor(
    readonly state: DurableObjectState,
    readonly queueFor: (job: JobRow) => Queue<JobMessage>,
  ) {
    this.#storage = state.storage.kv
  }

  all(): OpenJob[] {
    const jobs = [...this.#storage.list<OpenJob>({ prefix: jobKey('') })].map(([, job]) => job)
    return jobs.sort((one, other) => one.place - other.place)
  }

  find(id: string): OpenJob | undefined {
    return this.#storage.get<OpenJob>(jobKey(id))
  }

  /** A stored job as the API shows it, with its progress if it is open. */
  viewOf(row: JobRow | null): Job | null {
    return row && jobView((isOpen(row) && this.find(row.id)) || row)
  }

  put(job: OpenJob): void {
    this.#storage.put(jobKey(job.id), job)
  }

  /** Puts a job behind all the others. */
  hold(job: Omit<OpenJob, 'stage' | 'place'>): void {
    this.put({ ...job, stage: 'held', place: (this.all().at(-1)?.place ?? 0) + 1 })
  }

  /** Keeps the answers of the parts that follow `job.partsDone`, given as JSON. */
  keepParts({ id, partsDone }: OpenJob, parts: readonly string[]): void {
    for (const [index, piece] of piecesOf(parts.map((part) => `${part}\n`).join('')).entries()) {
      this.#storage.put(`${partsKey(id)}${padded(partsDone)} ${padded(index)}`, piece)
    }
  }

  partsOf({ id }: OpenJob): unknown[] {
    const pieces = [...this.#storage.list<string>({ prefix: partsKey(id) })].map(([, piece]) => piece)
    const lines = pieces.join('').split('\n').slice(0, -1)
    return lines.map((line) => JSON.parse(line))
  }

  #drop(id: string): void {
    const parts = Array.from(this.#storage.list({ prefix: partsKey(id) }), ([key]) => key)
    for (const key of [jobKey(id), ...parts]) this.#storage.delete(key)
  }

  /** Follows a commit that started or ended these jobs. */
  async note(rows: readonly JobRow[] = []): Promise<void> {
    for (const row of rows) {
      if (!isOpen(row)) this.#drop(row.id)
      else if (!this.find(row.id)) this.hold({ ...row, consumer: null, partsDone: 0 })
    }
    if (rows.length > 0) await this.dispatch()
  }

  /** Follows a load, since a commit's reply may have been lost, or the database restored. */
  async match(open: readonly JobRow[]): Promise<void> {
    for (const { id } of this.all()) if (!open.some((row) => row.id === id)) this.#drop(id)
    await this.note(open)
  }

  /** Sends the held jobs for which there is room, and sets the alarm for the first job that is then due. */
  async dispatch(): Promise<void> {
    const jobs = this.all()
    const isOut = ({ kind, stage }: OpenJob): boolean => kind !== 'pairing' && (stage === 'sent' || stage === 'leased')
    let room = MOST_ANALYSES_OUT - jobs.filter(isOut).length
    for (const job of jobs.filter(({ stage }) => stage === 'held')) {
      if (job.kind !== 'pairing' && room-- <= 0) continue
      this.put({ ...job, stage: 'sent', dueAt: Date.now() + LEASE_MS })
      // This may run in the object's turn, which must not wait for the queue.
      void sendJob(this.queueFor(job), { tournamentId: job.tournamentId, jobId: job.id, from: job.partsDone })
    }
    const dueTimes = this.all().flatMap(({ stage, dueAt }) => (stage === 'held' ? [] : [dueAt]))
    if (dueTimes.length > 0) await wakeBy(this.state, Math.min(...dueTimes))
  }
}
