import { DurableObject } from 'cloudflare:workers'
import type { Command } from '../../core/commands'
import type { LogEntry } from '../../core/facts/log'
import type { Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import type { PhoneView } from '../../core/phone/view'
import { publicBasisOf } from '../../core/public/explanations'
import type { Role } from '../../core/tournament/decision'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { Job } from '../../schema/contracts/job'
import type { CatchUp } from '../../schema/contracts/live'
import type { AnnounceOrder } from '../../schema/contracts/preview'
import type { Place, Snapshot } from '../../schema/contracts/tournament'
import type { Action } from '../base/access'
import type { Actor, Sender } from '../base/actor'
import type { Env } from '../base/env'
import { type Arrangement, arrange, removeFromBin } from '../clubs/arrange'
import { addOwner } from '../clubs/members'
import { planCommand } from '../commands/plan'
import { planPointDeletion, planRestore, planRestorePoint } from '../commands/restore'
import { type KeptRound, keptRounds } from '../explain/store'
import { isWithinRate } from '../http/rates'
import { type Analysis, startAnalysis } from '../jobs/analysis'
import { withoutJob } from '../jobs/ending'
import { type Claim, type Lease, type Report, takeLease, takeReport } from '../jobs/leases'
import { checkOnJobs } from '../jobs/overdue'
import { closeStaffSockets, openStaffSocket } from '../object/listeners'
import { type AsyncOutcome, authorised, changeOnce, createOnce, reading } from '../object/requests'
import { acceptSpectator, type Published, publishedOf } from '../object/spectator-sockets'
import { TournamentWriter } from '../object/writer'
import { answerPhone, type PhoneCall } from '../phone/answer-phone'
import { actionOf, type PhoneOrder, planPhoneOrder } from '../phone/orders'
import { planAnnouncement } from '../preview/announce'
import { type Survey, startPreview, survey } from '../preview/survey'
import type { Answer } from '../store/answers'
import { findJob, jobView } from '../store/jobs'
import { type Head, unlessBinned } from '../store/stored'
import { FEATURES } from './features'

const placeOf = ({ slug, status, clubId }: Head, role: Role): Place => ({ slug, role, status, club: clubId })

/** One tournament, named by its id. It only hands each call to the feature that answers it. */
export class TournamentObject extends DurableObject<Env> {
  readonly #writer: TournamentWriter

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    if (!state.id.name) throw new Error('A tournament object must be reached by name')
    this.#writer = new TournamentWriter(state.id.name, state, env, FEATURES)
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG))
  }

  create(
    sender: Sender,
    tournament: Tournament,
    log: readonly LogEntry[],
    club: string | null = null,
  ): Promise<Answer> {
    // A club's tournament has the club's owners.
    const alongside = club ? [] : [addOwner(this.#writer.db, this.#writer.id, sender.actor.id)]
    return createOnce(this.#writer, sender, { tournament, log, clubId: club, alongside })
  }

  /** Only checks a right, for routes that then read D1 themselves. */
  allows(actor: Actor, action: Action): AsyncOutcome<Role> {
    return authorised(this.#writer, actor, action, (_, role) => ok(role))
  }

  read(actor: Actor, action: Action = 'read'): AsyncOutcome<Snapshot> {
    return authorised(this.#writer, actor, action, ({ head, tournament, pairing }, role) => {
      const job = this.#writer.jobs.viewOf(pairing)
      return ok({ id: this.#writer.id, revision: head.revision, ...placeOf(head, role), job, ...tournament })
    })
  }

  catchUp(actor: Actor, since: number | undefined): AsyncOutcome<CatchUp> {
    return authorised(this.#writer, actor, 'read', (stored, role) =>
      ok({ ...this.#writer.updateSince(stored, since), ...placeOf(stored.head, role) }),
    )
  }

  execute(sender: Sender, command: Command): Promise<Answer> {
    return changeOnce(this.#writer, sender, 'give-commands', (stored, role) =>
      planCommand(this.#writer.id, stored, sender.actor, role, command),
    )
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
    return reading(this.#writer, actor, async () => {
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

  remove(actor: Actor): AsyncOutcome<void> {
    return removeFromBin(this.#writer, actor)
  }

  /** Closes an account's sockets. */
  dismiss(userId: string): Promise<void> {
    return closeStaffSockets(this.#writer, userId)
  }

  answerPhone(call: PhoneCall): AsyncOutcome<PhoneView> {
    return this.#writer.inOrder((stored) => answerPhone(this.#writer, stored, call))
  }

  orderPhones(actor: Actor, order: PhoneOrder): Promise<Answer> {
    return changeOnce(this.#writer, { actor }, actionOf(order), (stored, role) =>
      planPhoneOrder(this.#writer, stored, actor, role, order),
    )
  }

  published(): Promise<Published | null> {
    return this.#writer.inOrder((stored) => publishedOf(unlessBinned(stored)))
  }

  /** As JSON, which costs less over RPC. */
  publicBasis(round: number): Promise<string> {
    return this.#writer.inOrder((stored) => {
      const tournament = unlessBinned(stored)
      return JSON.stringify(tournament && publicBasisOf(tournament, round))
    })
  }

  keptRounds(actor: Actor): AsyncOutcome<KeptRound[]> {
    return reading(this.#writer, actor, async ({ tournament }) => ok(await keptRounds(this.#writer, tournament)))
  }

  async analyse(actor: Actor, analysis: Analysis): AsyncOutcome<Job | null> {
    if (!(await isWithinRate(this.env, actor, 'analysis'))) return fail({ code: 'too-many-attempts' })
    return authorised(this.#writer, actor, 'read', (stored) => startAnalysis(this.#writer, stored, actor, analysis))
  }

  preview(actor: Actor): AsyncOutcome<Survey> {
    return reading(this.#writer, actor, ({ tournament }) => survey(this.#writer, tournament))
  }

  startPreview(actor: Actor): AsyncOutcome<Survey> {
    return reading(this.#writer, actor, ({ tournament }) => startPreview(this.#writer, tournament, actor))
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

  override alarm(): Promise<void> {
    return checkOnJobs(this.#writer)
  }

  /** Opens a socket, which RPC cannot do. The actor in the URL can be trusted, since only the Worker builds it. */
  override async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url)
    if (pathname === '/spectate') {
      return this.#writer.inOrder((stored) => acceptSpectator(this.ctx, unlessBinned(stored)))
    }
    return openStaffSocket(this.#writer, JSON.parse(searchParams.get('actor') ?? '') as Actor)
  }

  /** Messages from clients are ignored. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000)
  }
}
