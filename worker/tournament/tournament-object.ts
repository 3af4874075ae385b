import { DurableObject } from 'cloudflare:workers'
import type { Command } from '../../core/commands'
import type { LogEntry } from '../../core/facts/log'
import type { Arrived, Departure, Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import type { PhoneView } from '../../core/phone/view'
import { publicBasisOf } from '../../core/public/explanations'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { Job } from '../../schema/contracts/job'
import type { CatchUp, Since } from '../../schema/contracts/live'
import type { Moved } from '../../schema/contracts/move'
import type { AnnounceOrder } from '../../schema/contracts/preview'
import type { Sync, Synced } from '../../schema/contracts/sync'
import type { Snapshot } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import type { Action } from '../base/access'
import type { Actor, Caller, Sender, Session } from '../base/actor'
import type { Env } from '../base/env'
import { type Arrangement, arrange, removeFromBin } from '../clubs/arrange'
import { planCommand } from '../commands/plan'
import { planPointDeletion, planRestore, planRestorePoint } from '../commands/restore'
import { takeWaiting } from '../commands/sync'
import { type KeptRound, keptRounds } from '../explain/store'
import { isWithinRate } from '../http/rates'
import { type Analysis, startAnalysis } from '../jobs/analysis'
import { withoutJob } from '../jobs/ending'
import { type Claim, type Lease, type Report, takeLease, takeReport } from '../jobs/leases'
import { checkOnJobs } from '../jobs/overdue'
import { checkOnMoves, finishMoves } from '../moves/deliver'
import { checkMove, type Delivery, type Receiver, receiveMove } from '../moves/receive'
import { type MoveOrder, moveAway } from '../moves/send'
import { catchUpOf, placeOf } from '../object/catch-up'
import { Listeners } from '../object/listeners'
import { type PublicState, publicStateOf } from '../object/publication'
import { type AsyncOutcome, changeOnce, commandOnce, createOnce, reading } from '../object/requests'
import { acceptSpectator, type Published, publishedOf } from '../object/spectator-sockets'
import { TournamentWriter } from '../object/writer'
import { answerPhone, type PhoneCall } from '../phone/answer-phone'
import { actionOf, type PhoneOrder, planPhoneOrder } from '../phone/orders'
import { planAnnouncement } from '../preview/announce'
import { type Survey, startPreview, survey } from '../preview/survey'
import type { Answer } from '../store/answers'
import { findJob, jobView } from '../store/jobs'
import { unlessBinned } from '../store/stored'
import { FEATURES } from './features'

/** One tournament, named by its id. It only hands each call to the feature that answers it. */
export class TournamentObject extends DurableObject<Env> implements Receiver {
  readonly #writer: TournamentWriter
  readonly #listeners: Listeners

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    if (!state.id.name) throw new Error('A tournament object must be reached by name')
    this.#writer = new TournamentWriter(state.id.name, state, env, FEATURES)
    this.#listeners = new Listeners(this.#writer)
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG))
  }

  create(
    sender: Sender,
    tournament: Tournament,
    log: readonly LogEntry[],
    club: string | null = null,
  ): Promise<Answer> {
    // A club's tournament has the club's owners.
    const access = club ? undefined : ({ type: 'add-owner', userId: sender.actor.id } as const)
    return createOnce(this.#writer, sender, { tournament, log, clubId: club, access })
  }

  read(actor: Actor, action: Action = 'read'): AsyncOutcome<Snapshot> {
    return reading(this.#writer, actor, action, ({ head, tournament, pairing }, role) => {
      const job = this.#writer.jobs.viewOf(pairing)
      return ok({ id: this.#writer.id, revision: head.revision, ...placeOf(head, role), job, ...tournament })
    })
  }

  catchUp(caller: Caller, since: Since = {}): AsyncOutcome<CatchUp> {
    return reading(this.#writer, caller, 'read', (stored, role) => ok(catchUpOf(this.#writer, stored, role, since)))
  }

  execute(sender: Sender<Caller>, command: Command): Promise<Answer> {
    return commandOnce(this.#writer, sender, (stored, role, actor) =>
      planCommand(this.#writer, stored, actor, role, { command }),
    )
  }

  sync(session: Session, sync: Sync): AsyncOutcome<Synced> {
    return takeWaiting(this.#writer, session, sync)
  }

  takeRestorePoint(sender: Sender, name: string): Promise<Answer> {
    return changeOnce(this.#writer, sender, 'restore', () => planRestorePoint(this.#writer, name))
  }

  deleteRestorePoint(actor: Actor, number: number): Promise<Answer> {
    return changeOnce(this.#writer, { actor }, 'restore', () => planPointDeletion(this.#writer, number))
  }

  restore(sender: Sender, number: number, confirm: readonly string[]): Promise<Answer> {
    return changeOnce(this.#writer, sender, 'restore', (stored) => planRestore(this.#writer, stored, number, confirm))
  }

  job(actor: Actor, jobId: string): AsyncOutcome<Job> {
    return reading(this.#writer, actor, 'read', async () => {
      const job = this.#writer.jobs.find(jobId) ?? (await findJob(this.#writer, jobId))
      return job ? ok(jobView(job)) : fail({ code: 'not-found' })
    })
  }

  dismissJob(actor: Actor, jobId: string): Promise<Answer> {
    return changeOnce(this.#writer, { actor }, 'dismiss-job', (stored) => withoutJob(this.#writer, stored, jobId))
  }

  arrange(actor: Actor, arrangement: Arrangement): Promise<Answer> {
    return arrange(this.#writer, actor, arrangement)
  }

  /** Those who are on their way to another section must not be deleted with this one. */
  async remove(actor: Actor): AsyncOutcome<void> {
    await finishMoves(this.#writer)
    return removeFromBin(this.#writer, actor)
  }

  moveAway(sender: Sender, order: MoveOrder): AsyncOutcome<Moved> {
    return moveAway(this.#writer, sender, order)
  }

  checkMove(delivery: Delivery): Promise<Failure | null> {
    return checkMove(this.#writer, delivery)
  }

  receiveMove(delivery: Delivery): AsyncOutcome<readonly Arrived[]> {
    return receiveMove(this.#writer, delivery)
  }

  /** Adds to the history what was done in its festival, where the right was checked. */
  note(actor: Actor, entry: LogEntry): Promise<void> {
    return this.#writer.inOrder(async (stored) => {
      if (stored) await this.#writer.commit(stored, { actor }, { log: [entry] })
    })
  }

  /** Closes an account's sockets. */
  dismiss(userId: string): Promise<void> {
    return this.#listeners.close(userId)
  }

  answerPhone(call: PhoneCall): AsyncOutcome<PhoneView> {
    return answerPhone(this.#writer, call)
  }

  orderPhones(actor: Actor, order: PhoneOrder): Promise<Answer> {
    return changeOnce(this.#writer, { actor }, actionOf(order), (stored, role) =>
      planPhoneOrder(this.#writer, stored, actor, role, order),
    )
  }

  async published(): Promise<Published | null> {
    return publishedOf(unlessBinned(await this.#writer.current()))
  }

  /** Null if there is no such tournament. */
  async publicState(): Promise<{ slug: string; home: string | null; state: PublicState | null } | null> {
    const stored = await this.#writer.current()
    return stored && { slug: stored.head.slug, home: this.#writer.home, state: publicStateOf(unlessBinned(stored)) }
  }

  /** Where those who were moved to another section went, without their names. It also answers from the bin. */
  async departures(): Promise<Pick<Departure, 'id' | 'to' | 'arrivedAs'>[]> {
    const departures = (await this.#writer.current())?.tournament.moves.departures ?? []
    return departures.map(({ id, to, arrivedAs }) => ({ id, to, arrivedAs }))
  }

  /** As JSON, which costs less over RPC. */
  async publicBasis(round: number): Promise<string> {
    const tournament = unlessBinned(await this.#writer.current())
    return JSON.stringify(tournament && publicBasisOf(tournament, round))
  }

  keptRounds(actor: Actor): AsyncOutcome<KeptRound[]> {
    return reading(this.#writer, actor, 'read', async ({ tournament }) =>
      ok(await keptRounds(this.#writer, tournament)),
    )
  }

  async analyse(actor: Actor, analysis: Analysis): AsyncOutcome<Job | null> {
    if (!(await isWithinRate(this.env, actor, 'analysis'))) return fail({ code: 'too-many-attempts' })
    return reading(this.#writer, actor, 'read', () => startAnalysis(this.#writer, actor, analysis))
  }

  preview(actor: Actor): AsyncOutcome<Survey> {
    return reading(this.#writer, actor, 'read', ({ tournament }) => survey(this.#writer, tournament))
  }

  startPreview(actor: Actor): AsyncOutcome<Survey> {
    return reading(this.#writer, actor, 'read', ({ tournament }) => startPreview(this.#writer, tournament, actor))
  }

  announce(sender: Sender, order: AnnounceOrder): Promise<Answer> {
    return changeOnce(this.#writer, sender, 'announce', ({ tournament }) =>
      planAnnouncement(this.#writer, tournament, sender.actor, order),
    )
  }

  leaseJob(claim: Claim): Promise<Lease | null> {
    return takeLease(this.#writer, claim)
  }

  reportOnJob(claim: Claim, report: Report): Promise<boolean> {
    return takeReport(this.#writer, claim, report)
  }

  override async alarm(): Promise<void> {
    await Promise.all([this.#writer.checkOnDirectory(), checkOnJobs(this.#writer), checkOnMoves(this.#writer)])
  }

  /** Opens a socket, which RPC cannot do. Only the Worker builds these requests. */
  override async fetch(request: Request): Promise<Response> {
    const token = request.headers.get('Authorization')
    if (token) return this.#listeners.open({ token })
    const isSpectator = new URL(request.url).pathname === '/spectate'
    return acceptSpectator(this.ctx, isSpectator ? unlessBinned(await this.#writer.current()) : null)
  }

  /** Messages from clients are ignored. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000)
  }
}
