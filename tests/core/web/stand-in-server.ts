import { commandSchema } from '../../../core/commands'
import { digest } from '../../../core/digest'
import { ok } from '../../../core/outcome'
import { solve } from '../../../core/systems'
import { nextSeed } from '../../../core/tournament/next-seed'
import { decideAgain } from '../../../core/waiting/decide-again'
import { finish } from '../../../core/work'
import { changesBetween } from '../../../schema/changes'

const LOT_SECRET = 'a secret of the server'
const PLACE = { slug: 'club-open', role: 'owner', status: 'active', club: null, lotSecret: LOT_SECRET }

const storedAt = (revision) => new Date(revision).toISOString()

/** What worker/commands/sync.ts does, in memory. tests/worker/sync.test.ts holds the real one to the same. */
export class StandInServer {
  /** Each accepted command, with the tournament before and after it. */
  accepted = []
  listeners = new Set()
  /** How many commands fit into the next commit. */
  room = () => Infinity
  /** How long the next pairing takes in the Queue. With 0 it is made on the spot. */
  queueMs = () => 0
  #revisions
  #answers = new Map()
  #isPairing = false

  constructor(tournament) {
    this.#revisions = [undefined, tournament]
  }

  get tournament() {
    return this.#revisions.at(-1)
  }

  get revision() {
    return this.#revisions.length - 1
  }

  #updateSince(since) {
    const { revision, tournament } = this
    const changes = changesBetween(this.#revisions[since], tournament)
    return { since: since ?? null, revision, storedAt: storedAt(revision), changes, job: null }
  }

  catchUp = ({ since }) => ok({ ...this.#updateSince(since), ...PLACE, now: new Date().toISOString() })

  #commit(work) {
    const since = this.revision
    work()
    if (this.revision === since) return
    const message = { type: 'update', sinceStoredAt: storedAt(since), ...this.#updateSince(since) }
    for (const listener of this.listeners) listener(message)
  }

  #conclude(command, decision) {
    if (decision.status === 'refused') return { refusal: decision.refusal }
    const before = this.tournament
    this.accepted.push({ command, before, after: decision.tournament, log: decision.log })
    if (decision.log.length > 0) this.#revisions.push(decision.tournament)
    return decision.tournament.nextId > before.nextId ? { firstId: before.nextId } : {}
  }

  #decide(actor, { at, command, effect }) {
    const context = { now: at, actor, role: 'owner', seed: nextSeed(LOT_SECRET, this.tournament) }
    const decide = () => decideAgain(this.tournament, { command: commandSchema.parse(command), effect }, context)
    const decision = decide()
    if (decision.status !== 'pending') return this.#conclude(command, decision)
    const { round } = decision.task
    if (this.#isPairing) return { refusal: { code: 'pairing-in-progress', round } }
    const [boards, milliseconds] = [finish(solve(decision.task)), this.queueMs()]
    if (milliseconds === 0) return this.#conclude(command, decision.resume(boards))

    const answer = { isWorking: true }
    const end = () => {
      const again = decide()
      const isSame = again.status === 'pending' && digest(again.task) === digest(decision.task)
      const verdict = isSame
        ? this.#conclude(command, again.resume(boards))
        : { refusal: { code: 'pairing-outdated', round } }
      Object.assign(answer, verdict, { isWorking: false })
      this.#isPairing = false
    }
    this.#isPairing = true
    setTimeout(() => this.#commit(end), milliseconds)
    return answer
  }

  /** A command that comes straight from a phone or a program. */
  take(command) {
    this.#commit(() => this.#decide('Phone', { at: new Date().toISOString(), command }))
  }

  #earlierAnswers(actor, { commands, inDoubt }) {
    const asked = new Map([
      ...commands.map(({ key, command }) => [key, digest(command)]),
      ...inDoubt.map((key) => [key]),
    ])
    return [...asked].flatMap(([key, fingerprint]) => {
      const earlier = this.#answers.get(`${actor} ${key}`)
      if (!earlier) return []
      const isRepeat = !fingerprint || fingerprint === earlier.fingerprint
      return [[key, isRepeat ? earlier.answer : { refusal: { code: 'key-reused' } }]]
    })
  }

  sync(actor, request) {
    const answers = this.#earlierAnswers(actor, request)
    const fresh = answers.length > 0 ? [] : request.commands.slice(0, this.room())
    this.#commit(() => {
      for (const given of fresh) {
        const answer = this.#decide(actor, given)
        this.#answers.set(`${actor} ${given.key}`, { answer, fingerprint: digest(given.command) })
        answers.push([given.key, answer])
        if (answer.refusal || answer.isWorking) break
      }
    })
    const verdicts = answers
      .filter(([, { isWorking }]) => !isWorking)
      .map(([key, { refusal, firstId }]) => ({ key, refusal, firstId }))
    const working = answers.find(([, { isWorking }]) => isWorking)?.[0]
    return ok({ verdicts, working, update: this.catchUp(request).value })
  }
}
