import { type Accessor, batch, createSignal, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import type { Warning } from '../../core/facts/warnings'
import { fail } from '../../core/outcome'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import type { Medium } from '../../schema/storage'
import { restsOn, supersedes } from './dependence'
import { type Answer, newKey } from './request'
import { backOff, isTransient } from './retry'
import type { Unsent, UnsentStore } from './unsent'

/** Why the first command in the line does not get through. */
export interface HoldUp {
  readonly key: string
  readonly cause: 'offline' | 'server-error'
  /** What is full, if that is why the server cannot save. */
  readonly full?: Medium
  readonly attempts: number
}

/**
 * Sends commands one at a time, in order, each with a key that makes a repeat harmless. A command leaves it only when
 * the server has stored it, when its sender hears its refusal straight away, or when the arbiter discards it.
 */
export interface Outbox {
  /** Oldest first. */
  readonly unsent: Accessor<readonly Unsent[]>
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
  const [holdUp, setHoldUp] = createSignal<HoldUp>()
  const [unstored, setUnstored] = createSignal<readonly string[]>([])
  const [savedLate, setSavedLate] = createSignal<readonly CommandInput[]>([])
  const senders = new Map<string, Sender>()
  const line = (): Unsent[] => untrack(unsent).filter(isInLine)
  const find = (key: string): Unsent | undefined => untrack(unsent).find((one) => one.key === key)
  let isSending = false
  let pause = new AbortController()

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
      if (untrack(holdUp)?.key !== key) return
      setHoldUp(undefined)
      pause.abort()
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

  function noteHoldUp(key: string, cause: HoldUp['cause'], attempts: number, full?: Medium): void {
    batch(() => {
      for (const one of line()) if (!one.state) keep({ ...one, state: 'waiting' })
      if (line().some((one) => one.key === key)) setHoldUp({ key, cause, attempts, full })
    })
  }

  /** After a wait the arbiter is busy with something else, so the refusal stays listed until it has been read. */
  function conclude({ key, command }: Unsent, answer: Answer<CommandAnswer>): void {
    const present = find(key)
    if (answer.ok && !senders.has(key)) setSavedLate((commands) => [...commands, command])
    if (!answer.ok && present?.state) holdBack({ ...present, state: 'refused', refusal: answer.error })
    else discard(key)
    tell(key, answer)
  }

  /** False once the session has ended. The line then stays as it is, until its account has signed in again. */
  async function sendFirst(first: Unsent): Promise<boolean> {
    const { key, command } = first
    const earlier = untrack(holdUp)
    const attempts = earlier?.key === key ? earlier.attempts : 0
    const patience = setTimeout(() => noteHoldUp(key, 'offline', attempts), PATIENCE_MS)
    const answer = await deliver(command, key)
    clearTimeout(patience)
    if (!answer.ok && answer.error.code === 'signed-out') {
      setHoldUp(undefined)
      for (const one of line()) {
        tell(one.key, answer)
        keep({ ...one, state: 'waiting' })
      }
      return false
    }
    if (answer.ok || !isTransient(answer.error)) conclude(first, answer)
    else {
      pause = new AbortController()
      const full = answer.error.code === 'storage-full' ? answer.error.medium : undefined
      noteHoldUp(key, answer.error.code === 'offline' ? 'offline' : 'server-error', attempts + 1, full)
      if (untrack(holdUp)) await backOff(attempts, pause.signal)
    }
    return true
  }

  async function resume(): Promise<void> {
    if (isSending) return
    isSending = true
    let [first] = line()
    while (first && (await sendFirst(first))) [first] = line()
    isSending = false
  }

  function post(command: CommandInput, onWait?: () => void): Promise<Answer<CommandAnswer>> {
    for (const one of untrack(unsent)) if (!isInLine(one) && supersedes(command, one.command)) discard(one.key)
    const key = newKey()
    const order = Math.max(Date.now(), (untrack(unsent).at(-1)?.order ?? 0) + 1)
    const answer = new Promise<Answer<CommandAnswer>>((onAnswer) => senders.set(key, { onAnswer, onWait }))
    keep({ command, key, order, state: untrack(holdUp) && 'waiting' })
    void resume()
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
    void resume()
  }

  // Tabs share whatever has had to wait, so that it keeps its order and can be set aside from any of them.
  store.watch((key, changed) => {
    // Another tab got it through. Its sender here still needs the answer, which a repeat brings.
    if (!changed && senders.has(key)) return pause.abort()
    if (changed && !changed.state) return
    show(key, changed)
    if (changed?.state === 'waiting') void resume()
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
    resume: () => void resume(),
  }
}
