import { type Accessor, createSignal, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import { MAX_COMMANDS_AT_ONCE } from '../../core/model/limits'
import type { Synced, SyncInput } from '../../schema/contracts/sync'
import type { ApiError } from '../../schema/problems'
import type { Medium } from '../../schema/storage'
import { backOff } from '../network/back-off'
import { eitherSignal } from '../network/either-signal'
import type { Answer } from '../network/request'
import { isShutOut, isTransient, PATIENCE_MS, withDeadline } from '../network/retry'
import { stepOf } from './copy'
import { correctionsOf } from './corrections'
import { awaitsVerdict, freeToGo } from './dependence'
import type { Ledger } from './ledger'
import { afterVerdicts } from './settling'
import { givenAt, isInLine, outOfLine, type Unsent } from './unsent'

/** Why the line does not get through. `checking` is a server that takes long to pair a large round for itself. */
interface HoldUp {
  readonly cause: 'offline' | 'server-error' | 'checking'
  /** What is full, if that is why the server cannot save. */
  readonly full?: Medium | undefined
  readonly attempts: number
}

/** Takes the waiting commands to the server, in order, until each has a verdict. */
export interface Courier {
  readonly holdUp: Accessor<HoldUp | undefined>
  /** Set when the session or the role has ended, until the next attempt. */
  readonly stoppedBy: Accessor<ApiError | undefined>
  /** The commands that got through after a wait, until the arbiter has been told. */
  readonly savedLate: Accessor<readonly CommandInput[]>
  forgetSavedLate(): void
  /** Starts, unless it is under way. */
  go(): void
  /** The same, and gives up a pause or a request that hangs, since there is reason to think that it will work now. */
  hurry(): void
}

export interface CourierParts {
  readonly deliver: (sync: Omit<SyncInput, 'account'>, signal: AbortSignal) => Promise<Answer<Synced>>
  /** Runs a task while no other tab runs one. */
  readonly alone: <Value>(task: () => Promise<Value>) => Promise<Value>
}

const CHECKING_PACE = { first: 100, longest: 2_000 }

const isWorthRepeating = (error: ApiError): boolean => isTransient(error) || error.code === 'too-many-attempts'

export function createCourier(ledger: Ledger, { deliver, alone }: CourierParts): Courier {
  const [holdUp, setHoldUp] = createSignal<HoldUp>()
  const [stoppedBy, setStoppedBy] = createSignal<ApiError>()
  const [savedLate, setSavedLate] = createSignal<readonly CommandInput[]>([])
  const hasWork = (): boolean => awaitsVerdict(untrack(ledger.books).unsent)
  let [isUnderWay, isAskedAgain] = [false, false]
  /** Ends the present pause, or a request that hangs. */
  let waiting: AbortController | undefined
  /** The `order` of the last command that has had to wait. */
  let heldUpTo = 0

  /** The commands are marked on the device before they leave, so that every tab knows that the server may have them. */
  async function nextRequest(most: number): Promise<Omit<SyncInput, 'account'> & { inDoubt: string[] }> {
    let [going, inDoubt]: [Unsent[], string[]] = [[], []]
    await ledger.refresh(({ unsent }) => {
      going = freeToGo(unsent).slice(0, most)
      inDoubt = unsent.filter((one) => one.isInDoubt).map(({ key }) => key)
      const unmarked = new Set(going.filter((one) => !one.isInDoubt))
      if (unmarked.size === 0) return undefined
      return { unsent: unsent.map((one) => (unmarked.has(one) ? { ...one, isInDoubt: true } : one)) }
    })
    await ledger.saved()
    const { revision: since, storedAt: sinceStoredAt } = untrack(ledger.books).copy ?? {}
    const commands = going.map((one) => {
      const isCorrected = correctionsOf(one, untrack(ledger.books).unsent).length > 0
      return { key: one.key, at: givenAt(one), command: one.command, effect: { ...one.effect, isCorrected } }
    })
    return { since, sinceStoredAt, commands, inDoubt }
  }

  /** A refusal of the whole request: of all commands for one who is shut out, and otherwise of the only one in it. */
  const refuse = (error: ApiError, key: string | undefined, inDoubt: readonly string[]): Promise<void> =>
    ledger.refresh(({ unsent }) => ({
      unsent: unsent.map((one) => {
        const isRefused = isInLine(one) && (isShutOut(error) || one.key === key)
        // Somebody without a role is not told what became of an earlier request.
        const isInDoubt = error.code === 'not-found' && inDoubt.includes(one.key)
        return { ...(isRefused ? outOfLine(one, error, unsent) : one), isInDoubt }
      }),
    }))

  async function attempt(most: number): Promise<Answer<Synced> | undefined> {
    const sync = await nextRequest(most)
    const keys = sync.commands.map(({ key }) => key)
    if (keys.length + sync.inDoubt.length === 0) return undefined
    const request = new AbortController()
    const overdue = setTimeout(() => (waiting = request), PATIENCE_MS)
    const answer = await deliver(sync, eitherSignal(request.signal, withDeadline()))
    clearTimeout(overdue)
    if (!answer.ok) {
      const { error } = answer
      const isFinal = isShutOut(error) || (keys.length <= 1 && !isWorthRepeating(error) && error.code !== 'signed-out')
      if (isFinal) await refuse(error, keys[0], sync.inDoubt)
      return answer
    }
    const { update, ...verdicts } = answer.value
    const answered = { ...verdicts, step: stepOf(update), asked: new Set([...keys, ...sync.inDoubt]) }
    const stored = new Set(verdicts.verdicts.filter(({ refusal }) => !refusal).map(({ key }) => key))
    const { unsent } = untrack(ledger.books)
    heldUpTo = Math.max(heldUpTo, Date.parse(update.now) - PATIENCE_MS, (untrack(holdUp) && unsent.at(-1)?.order) || 0)
    const late = unsent.filter(({ key, order }) => stored.has(key) && order <= heldUpTo)
    let isOvertaken = false
    await ledger.refresh((books) => {
      // Another tab may have had a later answer meanwhile. This one does not fit that copy, so the request is repeated.
      isOvertaken = books.copy?.revision !== sync.since
      if (isOvertaken) return undefined
      if (late.length > 0) setSavedLate((commands) => [...commands, ...late.map(({ command }) => command)])
      return afterVerdicts(books, answered, ledger.deskFor)
    })
    if (isOvertaken) return undefined
    await ledger.saved()
    return answer
  }

  async function run(): Promise<void> {
    let [failures, idle, most] = [0, 0, MAX_COMMANDS_AT_ONCE]
    let lastProgress = Date.now()
    while (hasWork()) {
      const patience = setTimeout(setHoldUp, PATIENCE_MS, { cause: 'offline', attempts: failures })
      isAskedAgain = false
      const answer = await alone(() => attempt(most)).finally(() => clearTimeout(patience))
      const pause = new AbortController()
      waiting = pause
      if (!answer) continue
      if (answer.ok) {
        const hasMoved = answer.value.verdicts.some(({ refusal }) => refusal?.code !== 'pairing-in-progress')
        ;[failures, most, idle] = [0, MAX_COMMANDS_AT_ONCE, hasMoved ? 0 : idle + 1]
        if (hasMoved) lastProgress = Date.now()
        setHoldUp(idle > 1 && Date.now() - lastProgress > PATIENCE_MS ? { cause: 'checking', attempts: 0 } : undefined)
        if (!hasMoved && hasWork()) await backOff(idle - 1, { pace: CHECKING_PACE, cut: pause.signal })
        continue
      }
      const { error } = answer
      if (error.code === 'signed-out' || isShutOut(error)) {
        setStoppedBy(error)
        // The account may have signed in again while the request was on its way.
        if (!isAskedAgain) return
        continue
      }
      // The fault may lie in one of the commands, which must not keep those before it from the server.
      if (error.code === 'server-error' || !isWorthRepeating(error)) most = 1
      if (!isWorthRepeating(error)) continue
      const full = error.code === 'storage-full' ? error.medium : undefined
      setHoldUp({ cause: error.code === 'offline' ? 'offline' : 'server-error', attempts: failures + 1, full })
      await backOff(failures++, { retryAfterMs: error.retryAfterMs, cut: pause.signal })
    }
  }

  function go(): void {
    isAskedAgain = true
    if (isUnderWay || !hasWork()) return
    isUnderWay = true
    setStoppedBy(undefined)
    void run().finally(() => {
      isUnderWay = false
      setHoldUp(undefined)
    })
  }

  function hurry(): void {
    waiting?.abort()
    go()
  }

  return {
    holdUp: () => (awaitsVerdict(ledger.books().unsent) ? holdUp() : undefined),
    stoppedBy,
    savedLate,
    forgetSavedLate: () => void setSavedLate([]),
    go,
    hurry,
  }
}
