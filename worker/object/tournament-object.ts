import { DurableObject } from 'cloudflare:workers'
import { publicBasisOf } from '../../core/explain/public'
import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { PhoneSheet } from '../../core/phone/sheet'
import type { LogEntry } from '../../core/text'
import type { Command } from '../../core/tournament/commands'
import type { Role } from '../../core/tournament/decision'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { Job } from '../../schema/contracts/job'
import type { CatchUp } from '../../schema/contracts/live'
import type { AnnounceOrder } from '../../schema/contracts/preview'
import type { Place, Snapshot } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { type Action, type Actor, authorise, OPEN_IN_ARCHIVE } from '../access'
import { type Arrangement, actionFor, planArrangement } from '../clubs/arrange'
import { forgetListener, noteListener } from '../clubs/listeners'
import type { Env } from '../env'
import { type KeptRound, keptRounds } from '../explain/store'
import { isWithinRate } from '../http/rates'
import { type Analysis, startAnalysis } from '../jobs/analysis'
import { LEASE_MS } from '../jobs/dispatch'
import { type Lease, type Report, resendOverdue, takeLease, takeReport, withoutJob } from '../jobs/lifecycle'
import { logError } from '../log'
import { answerPhone, type PhoneCall } from '../phone/answer-phone'
import { actionOf, type PhoneOrder, planPhoneOrder } from '../phone/orders'
import { planAnnouncement } from '../preview/announce'
import { type Survey, startPreview, survey } from '../preview/survey'
import { acceptSpectator, type Published, publishedOf } from '../public/spectators'
import { type Answer, earlierAnswer, keepAnswer, type Sender } from '../store/answers'
import type { Change } from '../store/commit'
import { type Head, unlessBinned } from '../store/head'
import { jobView } from '../store/jobs'
import type { Stored } from '../store/load'
import { planCommand } from './commands'
import { Keeper } from './keeper'
import { planPointDeletion, planRestore, planRestorePoint } from './restore'
import { acceptStaff, dismissStaff } from './staff-sockets'

type Asked<Value> = Promise<Outcome<Value, Failure>>
type Task<Value> = (stored: Stored, role: Role) => Outcome<Value, Failure> | Asked<Value>

const placeOf = ({ slug, status, clubId }: Head, role: Role): Place => ({ slug, role, status, club: clubId })

/** One tournament, named by its id. Each call waits its turn, and the asker's rights are checked when it comes. */
export class TournamentObject extends DurableObject<Env> {
  readonly #keeper: Keeper

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    if (!state.id.name) throw new Error('A tournament object must be reached by name')
    this.#keeper = new Keeper(state.id.name, state, env)
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG))
  }

  #as<Value>(actor: Actor, action: Action, task: Task<Value>): Asked<Value> {
    return this.#keeper.inOrder(async (stored) => {
      if (!stored) return fail({ code: 'not-found' })
      const role = await authorise(this.#keeper, stored.head, actor, action)
      return role.ok ? task(stored, role.value) : role
    })
  }

  /** A repeated request gets its first answer, whether that was a change or a refusal. */
  #change(sender: Sender, action: Action, plan: Task<Change>): Promise<Answer> {
    const keeper = this.#keeper
    return this.#as(sender.actor, action, async (stored, role) => {
      const earlier = await earlierAnswer(keeper, sender)
      if (earlier) return earlier
      if (stored.head.status === 'archived' && !OPEN_IN_ARCHIVE.includes(action)) return fail({ code: 'archived' })
      const change = await plan(stored, role)
      // This refusal is not kept as the request's answer, so a repeat may pass later.
      if (change.ok && change.value.pairing && !(await isWithinRate(this.env, sender.actor, 'queued-pairing'))) {
        return fail({ code: 'too-many-attempts' })
      }
      if (change.ok) return ok(await keeper.commit(stored, sender, change.value))
      await Promise.all(keepAnswer(keeper, sender, change, new Date().toISOString()))
      return change
    })
  }

  create(
    sender: Sender,
    tournament: Tournament,
    log: readonly LogEntry[],
    club: string | null = null,
  ): Promise<Answer> {
    return this.#keeper.inOrder(async (stored) => {
      if (stored) return (await earlierAnswer(this.#keeper, sender)) ?? fail({ code: 'key-reused' })
      await this.#keeper.create(sender, tournament, log, club)
      return ok({ revision: 1 })
    })
  }

  /** For routes that read D1 themselves. */
  allows(actor: Actor, action: Action): Asked<Role> {
    return this.#as(actor, action, (_, role) => ok(role))
  }

  read(actor: Actor, action: Action = 'read'): Asked<Snapshot> {
    return this.#as(actor, action, ({ head, tournament, pairing }, role) => {
      const job = pairing && jobView(pairing)
      return ok({ id: this.#keeper.id, revision: head.revision, ...placeOf(head, role), job, ...tournament })
    })
  }

  catchUp(actor: Actor, since: number | undefined): Asked<CatchUp> {
    return this.#as(actor, 'read', (stored, role) =>
      ok({ ...this.#keeper.updateSince(stored, since), ...placeOf(stored.head, role) }),
    )
  }

  execute(sender: Sender, command: Command): Promise<Answer> {
    return this.#change(sender, 'give-commands', (stored, role) =>
      planCommand(this.#keeper.id, stored, sender.actor, role, command),
    )
  }

  takeRestorePoint(sender: Sender, name: string): Promise<Answer> {
    return this.#change(sender, 'restore', () => planRestorePoint(this.#keeper, name))
  }

  deleteRestorePoint(actor: Actor, number: number): Promise<Answer> {
    return this.#change({ actor }, 'restore', () => planPointDeletion(this.#keeper, number))
  }

  restore(sender: Sender, number: number, confirm: readonly string[]): Promise<Answer> {
    return this.#change(sender, 'restore', (stored) => planRestore(this.#keeper, stored, number, confirm))
  }

  dismissJob(actor: Actor, jobId: string): Promise<Answer> {
    return this.#change({ actor }, 'dismiss-job', (stored) => withoutJob(this.#keeper, stored, jobId))
  }

  arrange(actor: Actor, arrangement: Arrangement): Promise<Answer> {
    const keeper = this.#keeper
    return keeper.inOrder(async (stored) => {
      if (!stored) return fail({ code: 'not-found' })
      const role = await authorise(keeper, stored.head, actor, actionFor(arrangement, stored.head.status))
      const change = role.ok ? await planArrangement(keeper, stored.head, actor, arrangement) : role
      return change.ok ? ok(await keeper.commit(stored, { actor }, change.value)) : change
    })
  }

  remove(actor: Actor): Asked<void> {
    return this.#as<void>(actor, 'delete', async ({ head }) =>
      head.status === 'binned' ? ok(await this.#keeper.remove()) : fail({ code: 'not-in-bin' }),
    )
  }

  /** Closes an account's sockets, also one that is being opened. */
  dismiss(userId: string): Promise<void> {
    return this.#keeper.inOrder(() => {
      dismissStaff(this.ctx, userId)
      return forgetListener(this.#keeper, userId)
    })
  }

  answerPhone(call: PhoneCall): Asked<PhoneSheet> {
    return this.#keeper.inOrder((stored) => answerPhone(this.#keeper, stored, call))
  }

  orderPhones(actor: Actor, order: PhoneOrder): Promise<Answer> {
    return this.#change({ actor }, actionOf(order), (stored, role) =>
      planPhoneOrder(this.#keeper, stored, actor, role, order),
    )
  }

  published(): Promise<Published | null> {
    return this.#keeper.inOrder((stored) => publishedOf(unlessBinned(stored)))
  }

  /** As JSON, which costs less over RPC. */
  publicBasis(round: number): Promise<string> {
    return this.#keeper.inOrder((stored) => {
      const tournament = unlessBinned(stored)
      return JSON.stringify(tournament && publicBasisOf(tournament, round))
    })
  }

  keptRounds(actor: Actor): Asked<KeptRound[]> {
    return this.#as(actor, 'read', async ({ tournament }) => ok(await keptRounds(this.#keeper, tournament)))
  }

  async analyse(actor: Actor, analysis: Analysis): Asked<Job | null> {
    if (!(await isWithinRate(this.env, actor, 'analysis'))) return fail({ code: 'too-many-attempts' })
    return this.#as(actor, 'read', (stored) => startAnalysis(this.#keeper, stored, actor, analysis))
  }

  preview(actor: Actor): Asked<Survey> {
    return this.#as(actor, 'read', ({ tournament }) => survey(this.#keeper, tournament))
  }

  startPreview(actor: Actor): Asked<Survey> {
    return this.#as(actor, 'read', (stored) => startPreview(this.#keeper, stored, actor))
  }

  announce(sender: Sender, order: AnnounceOrder): Promise<Answer> {
    return this.#change(sender, 'announce', ({ tournament }) =>
      planAnnouncement(this.#keeper, tournament, sender.actor, order),
    )
  }

  leaseJob(jobId: string): Promise<Lease | null> {
    return this.#keeper.inOrder((stored) => stored && takeLease(this.#keeper, stored, jobId))
  }

  /** Answers whether the job is still open. */
  reportOnJob(jobId: string, report: Report): Promise<boolean> {
    return this.#keeper.inOrder((stored) => stored !== null && takeReport(this.#keeper, stored, jobId, report))
  }

  override async alarm(): Promise<void> {
    try {
      const tooOld = await this.#keeper.inOrder((stored) => (stored ? resendOverdue(this.#keeper) : []))
      for (const jobId of tooOld) await this.reportOnJob(jobId, { type: 'dead-letter' })
    } catch (error) {
      // The runtime would retry only six times, and an outage of D1 may last longer.
      logError('alarm-failed', { tournamentId: this.#keeper.id }, error)
      await this.ctx.storage.setAlarm(Date.now() + LEASE_MS)
    }
  }

  /** Opens a socket, which RPC cannot carry. The Worker writes the address; no client does. */
  override async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url)
    if (pathname === '/spectate') {
      return this.#keeper.inOrder((stored) => acceptSpectator(this.ctx, unlessBinned(stored)))
    }
    const actor = JSON.parse(searchParams.get('actor') ?? '') as Actor
    const accepted = await this.#as(actor, 'read', async ({ head }) => {
      await noteListener(this.#keeper, actor.id)
      // A revocation since the first check may have looked for listeners too early.
      const role = await authorise(this.#keeper, head, actor, 'read')
      return role.ok ? ok(acceptStaff(this.ctx, actor)) : role
    })
    return accepted.ok ? accepted.value : new Response(null, { status: 404 })
  }

  /** Sockets only listen. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000)
  }
}
