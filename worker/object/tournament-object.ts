import { DurableObject } from 'cloudflare:workers'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { PhoneSheet } from '../../core/phone/sheet'
import type { LogEntry } from '../../core/text'
import type { Command } from '../../core/tournament/commands'
import type { Role } from '../../core/tournament/decision'
import type { Tournament } from '../../core/tournament/model'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { Job } from '../../schema/contracts/job'
import type { CatchUp } from '../../schema/contracts/live'
import type { Snapshot } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { type Action, type Actor, authorise } from '../access'
import type { Env } from '../env'
import { type Analysis, startAnalysis } from '../jobs/analysis'
import { type Lease, type Report, resendOverdue, takeLease, takeReport, withoutJob } from '../jobs/lifecycle'
import { answerPhone, type PhoneCall } from '../phone/answer-phone'
import { actionOf, type PhoneOrder, planPhoneOrder } from '../phone/orders'
import { acceptSpectator, type Published, publishedOf } from '../public/spectators'
import { type Answer, earlierAnswer, keepAnswer, type Sender } from '../store/answers'
import type { Change } from '../store/commit'
import { jobView } from '../store/jobs'
import type { Stored } from '../store/load'
import { planCommand } from './commands'
import { Keeper } from './keeper'
import { planRestore } from './restore'
import { acceptStaff } from './staff-sockets'

type Asked<Value> = Promise<Outcome<Value, Failure>>
type Task<Value> = (stored: Stored, role: Role) => Outcome<Value, Failure> | Asked<Value>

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
    return this.#keeper.inOrder((stored) => {
      if (!stored) return fail({ code: 'not-found' })
      const role = authorise(stored.head, actor, action)
      return role.ok ? task(stored, role.value) : role
    })
  }

  /** A repeated request gets its first answer, whether that was a change or a refusal. */
  #change(sender: Sender, action: Action, plan: Task<Change>): Promise<Answer> {
    const keeper = this.#keeper
    return this.#as(sender.actor, action, async (stored, role) => {
      const earlier = await earlierAnswer(keeper, sender)
      if (earlier) return earlier
      const change = await plan(stored, role)
      if (change.ok) return ok(await keeper.commit(stored, sender, change.value))
      await Promise.all(keepAnswer(keeper, sender, change, new Date().toISOString()))
      return change
    })
  }

  create(sender: Sender, tournament: Tournament, log: readonly LogEntry[]): Promise<Answer> {
    return this.#keeper.inOrder(async (stored) => {
      if (stored) return (await earlierAnswer(this.#keeper, sender)) ?? fail({ code: 'key-reused' })
      await this.#keeper.create(sender, tournament, log)
      return ok({ revision: 1 })
    })
  }

  /** For routes that read D1 themselves. */
  allows(actor: Actor, action: Action): Asked<Role> {
    return this.#as(actor, action, (_, role) => ok(role))
  }

  read(actor: Actor): Asked<Snapshot> {
    return this.#as(actor, 'read', ({ head: { revision, slug }, tournament, pairing }, role) =>
      ok({ id: this.#keeper.id, revision, slug, role, job: pairing && jobView(pairing), ...tournament }),
    )
  }

  catchUp(actor: Actor, since: number | undefined): Asked<CatchUp> {
    return this.#as(actor, 'read', (stored, role) =>
      ok({ ...this.#keeper.updateSince(stored, since), role, slug: stored.head.slug }),
    )
  }

  execute(sender: Sender, command: Command): Promise<Answer> {
    return this.#change(sender, 'give-commands', (stored, role) =>
      planCommand(this.#keeper.id, stored, sender.actor, role, command),
    )
  }

  takeRestorePoint(sender: Sender, name: string): Promise<Answer> {
    return this.#change(sender, 'restore', () =>
      ok({ restorePoint: { name }, log: [{ kind: 'restore-point-taken', name }] }),
    )
  }

  restore(sender: Sender, number: number, confirm: readonly string[]): Promise<Answer> {
    return this.#change(sender, 'restore', (stored) => planRestore(this.#keeper, stored, number, confirm))
  }

  dismissJob(actor: Actor, jobId: string): Promise<Answer> {
    return this.#change({ actor }, 'dismiss-job', (stored) => withoutJob(this.#keeper, stored, jobId))
  }

  remove(actor: Actor): Asked<void> {
    return this.#as(actor, 'delete', async (stored) => ok(await this.#keeper.remove(stored)))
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
    return this.#keeper.inOrder((stored) => publishedOf(stored?.tournament ?? null))
  }

  analyse(actor: Actor, analysis: Analysis): Asked<Job | null> {
    return this.#as(actor, 'read', (stored) => startAnalysis(this.#keeper, stored, actor, analysis))
  }

  leaseJob(jobId: string): Promise<Lease | null> {
    return this.#keeper.inOrder((stored) => stored && takeLease(this.#keeper, stored, jobId))
  }

  /** Answers whether the job is still open. */
  reportOnJob(jobId: string, report: Report): Promise<boolean> {
    return this.#keeper.inOrder((stored) => stored !== null && takeReport(this.#keeper, stored, jobId, report))
  }

  override async alarm(): Promise<void> {
    await this.#keeper.inOrder((stored) => stored && resendOverdue(this.#keeper))
  }

  /** Opens a socket, which RPC cannot carry. The Worker writes the address; no client does. */
  override async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url)
    if (pathname === '/spectate') {
      return this.#keeper.inOrder((stored) => acceptSpectator(this.ctx, stored?.tournament ?? null))
    }
    const actor = JSON.parse(searchParams.get('actor') ?? '') as Actor
    const accepted = await this.#as(actor, 'read', () => ok(acceptStaff(this.ctx, actor)))
    return accepted.ok ? accepted.value : new Response(null, { status: 404 })
  }

  /** Sockets only listen. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000)
  }
}
