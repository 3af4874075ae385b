import { type Accessor, batch, createSignal, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import type { Warning } from '../../core/facts/warnings'
import { fail } from '../../core/outcome'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import type { Medium } from '../../schema/storage'
import { backOff } from '../network/back-off'
import { restsOn, supersedes } from './dependence'
import { type Answer, newKey } from './request'
import { isShutOut, isTransient } from './retry'
import { whoseTurn } from './turns'
import type { Unsent, UnsentStore } from './unsent'

/** Why a command in the line does not get through. */
export interface HoldUp {
  readonly key: string
  readonly cause: 'offline' | 'server-error'
  /** What is full, if that is why the server cannot save. */
  readonly full?: Medium
  readonly attempts: number
}

/**
 * Sends commands when it is their turn, each with a key that makes a repeat harmless. A command leaves it only when
 * the server has stored it, when its sender hears its refusal straight away, or when the arbiter discards it.
 */
export interface Outbox {
  /** Oldest first. */
  readonly unsent: Accessor<readonly Unsent[]>
  /** That of the oldest command which has one. */
  readonly holdUp: Accessor<HoldUp | undefined>
  /** Whether a reload would lose any of them, because the browser's storage did not take it. */
  readonly isOnlyInPage: Accessor<boolean>
  /** The commands that got through after their sender had gone, until the arbiter has been told. */
  readonly savedLate: Accessor<readonly CommandInput[]>
  forgetSavedLate(): void
  /** Calls `onWait` if the command does not get through at once. */
  post(command: CommandInput, onWait?: () => void): Promise<Answer<CommandAnswer>>
  /** Takes a waiting command out of the line, with those that depend on it, so that the others go on. */
  setAside(key: string): void
  /** Puts it back in its place, with the warnings that the arbiter has ticked since it was refused. */
  sendAgain(key: string, ticked?: readonly Warning[]): void
  discard(key: string): void
  /** Starts sending, and goes on until the line is empty or the session has ended. */
  resume(): void
}

interface Sender {
  onAnswer(answer: Answer<CommandAnswer>): void
  onWait?(): void
}

export type Deliver = (command: CommandInput, key: string) => Promise<Answer<CommandAnswer>>

/** After this long the event has moved on, so only the arbiter can tell whether a command still holds. */
const SENT_UNASKED_WITHIN_MS = 12 * 60 * 60 * 1000

/** A request that takes this long is shown as waiting, although it may yet get through. */
const PATIENCE_MS = 10_000

export const isInLine = ({ state }: Unsent): boolean => state === undefined || state === 'waiting'

/** A result that names its players and what it replaces can do no harm, however late it comes. */
const isSafeAtAnyAge = (command: CommandInput): boolean => command.type === 'set-result' && !!command.expect

function asLeftOver(unsent: Unsent): Unsent {
  if (!isInLine(unsent)) return unsent
  const isTooOld = Date.now() - unsent.order > SENT_UNASKED_WITHIN_MS && !isSafeAtAnyAge(unsent.command)
  return { ...unsent, state: isTooOld ? 'too-old' : 'waiting' }
}

const inOrder = (all: readonly Unsent[]): Unsent[] => all.toSorted((one, other) => one.order - other.order)

export function createOutbox(store: UnsentStore, deliver: Deliver): Outbox {
  const [unsent, setUnsent] = createSignal<readonly Unsent[]>(inOrder(store.all().map(asLeftOver)))
  const [holdUps, setHoldUps] = createSignal<readonly HoldUp[]>([])
  const holdUp = (): HoldUp | undefined => holdUps()[0]
  const [unstored, setUnstored] = createSignal<readonly string[]>([])
  const [savedLate, setSavedLate] = createSignal<readonly CommandInput[]>([])
  const senders = new Map<string, Sender>()
  const line = (): Unsent[] => untrack(unsent).filter(isInLine)
  const find = (key: string): Unsent | undefined => untrack(unsent).find((one) => one.key === key)
  const holdUpOf = (key: string): HoldUp | undefined => untrack(holdUps).find((one) => one.key === key)
  /** By key, those that are being sent or that pause after a failure. Aborting one cuts its pause short. */
  const underWay = new Map<string, AbortController>()
  let timesResumed = 0

  function tell(key: string, answer: Answer<CommandAnswer>): void {
    senders.get(key)?.onAnswer(answer)
    senders.delete(key)
  }

  /** Changes the list in memory, and not the stored one that other tabs see. */
  function show(key: string, next: Unsent | undefined): void {
    batch(() => {
      setUnsent((all) => inOrder([...all.filter((one) => one.key !== key), ...(next ? [next] : [])]))
      if (next?.state === 'waiting') senders.get(key)?.onWait?.()
      if (next && isInLine(next)) return
      if (next) tell(key, fail(next.refusal ?? { code: 'set-aside' }))
      if (holdUpOf(key)) setHoldUps((all) => all.filter((one) => one.key !== key))
      underWay.get(key)?.abort()
    })
  }

  function keep(next: Unsent): void {
    if (!store.keep(next)) setUnstored((keys) => [...keys, next.key])
    show(next.key, next)
  }

  function discard(key: string): void {
    store.drop(key)
    show(key, undefined)
  }

  /** Takes a command out of the line, and sets aside those behind it that depend on it. */
  function holdBack(held: Unsent): void {
    const resting = line().filter(({ order, command }) => order > held.order && restsOn(command, held.command))
    for (const one of resting) keep({ ...one, state: 'dependent' })
    keep(held)
  }

  /** From here on the line goes one at a time, and other tabs see it. */
  function makeAllWait(): void {
    for (const one of line()) if (!one.state) keep({ ...one, state: 'waiting' })
  }

  function noteHoldUp(latest: HoldUp): void {
    batch(() => {
      makeAllWait()
      setHoldUps(line().flatMap(({ key }) => (key === latest.key ? latest : (holdUpOf(key) ?? []))))
    })
  }

  /**
   * A refusal stays listed until it has been read if its sender cannot be relied on to show it: after a wait the arbiter
   * is busy with something else, and one who is shut out loses the table or the form.
   */
  function conclude({ key, command, state }: Unsent, answer: Answer<CommandAnswer>): void {
    const present = find(key)
    // It went alone, after the others had failed, so the server answers again.
    if (state === 'waiting') setHoldUps([])
    if (answer.ok && !senders.has(key)) setSavedLate((commands) => [...commands, command])
    if (answer.ok || !present || !(present.state || isShutOut(answer.error))) discard(key)
    else {
      const refused: Unsent = { ...present, state: 'refused', refusal: answer.error }
      // If it has left the line meanwhile, those that rested on it have too. Later ones were given without it.
      if (isInLine(present)) holdBack(refused)
      else keep(refused)
    }
    tell(key, answer)
  }

  /** The line stays as it is, until its account has signed in again. */
  function stop(answer: Answer<CommandAnswer>): void {
    setHoldUps([])
    for (const one of line()) {
      tell(one.key, answer)
      keep({ ...one, state: 'waiting' })
    }
  }

  async function send(one: Unsent, pause: AbortSignal): Promise<void> {
    const { key, command } = one
    const attempts = holdUpOf(key)?.attempts ?? 0
    const resumedBefore = timesResumed
    const patience = setTimeout(() => noteHoldUp({ key, cause: 'offline', attempts }), PATIENCE_MS)
    const answer = await deliver(command, key)
    clearTimeout(patience)
    if (!answer.ok && answer.error.code === 'signed-out') {
      // Others that are under way may yet be stored, and the account may be back. If so, one more attempt will tell.
      if (underWay.size === 1 && timesResumed === resumedBefore) {
        stop(answer)
        return void underWay.delete(key)
      }
      makeAllWait()
    } else if (!answer.ok && isTransient(answer.error)) {
      const { error } = answer
      const full = error.code === 'storage-full' ? error.medium : undefined
      noteHoldUp({ key, cause: error.code === 'offline' ? 'offline' : 'server-error', attempts: attempts + 1, full })
      await backOff(attempts, { retryAfterMs: error.retryAfterMs, cut: pause })
    } else conclude(one, answer)
    underWay.delete(key)
    advance()
  }

  function advance(): void {
    for (const one of whoseTurn(line(), [...underWay.keys()])) {
      const pause = new AbortController()
      underWay.set(one.key, pause)
      void send(one, pause.signal)
    }
  }

  function resume(): void {
    timesResumed++
    advance()
  }

  function post(command: CommandInput, onWait?: () => void): Promise<Answer<CommandAnswer>> {
    for (const one of untrack(unsent)) if (!isInLine(one) && supersedes(command, one.command)) discard(one.key)
    const key = newKey()
    const order = Math.max(Date.now(), (untrack(unsent).at(-1)?.order ?? 0) + 1)
    const answer = new Promise<Answer<CommandAnswer>>((onAnswer) => senders.set(key, { onAnswer, onWait }))
    keep({ command, key, order, state: untrack(holdUp) && 'waiting' })
    advance()
    return answer
  }

  function setAside(key: string): void {
    const found = find(key)
    if (found && isInLine(found)) holdBack({ ...found, state: 'set-aside' })
  }

  function sendAgain(key: string, ticked: readonly Warning[] = []): void {
    const found = find(key)
    if (!found || isInLine(found)) return
    if (found.refusal) {
      // The old key would only bring the same refusal.
      const confirm = [...new Set([...(found.command.confirm ?? []), ...ticked.map(({ code }) => code)])]
      keep({ command: { ...found.command, confirm }, key: newKey(), order: found.order, state: 'waiting' })
      discard(key)
    } else keep({ ...found, state: 'waiting' })
    advance()
  }

  // Tabs share whatever has had to wait, so that it keeps its order and can be set aside from any of them.
  store.watch((key, changed) => {
    // Another tab got it through. Its sender here still needs the answer, which a repeat brings.
    if (!changed && senders.has(key)) return underWay.get(key)?.abort()
    if (changed && !changed.state) return
    show(key, changed)
    if (changed?.state !== 'waiting') return
    // An older one that is still stored as on its first attempt, as after a reload, must not be overtaken from here.
    for (const one of store.all()) if (one.order < changed.order && !find(one.key)) show(one.key, asLeftOver(one))
    advance()
  })

  return {
    unsent,
    holdUp,
    isOnlyInPage: () => unsent().some(({ key }) => unstored().includes(key)),
    savedLate,
    forgetSavedLate: () => void setSavedLate([]),
    post,
    setAside,
    sendAgain,
    discard,
    resume,
  }
}
