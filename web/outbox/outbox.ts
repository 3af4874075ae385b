import { type Accessor, createSignal, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import { fail, ok } from '../../core/outcome'
import type { PairingAnswer, PairingTask } from '../../core/tournament/pairing-task'
import { effectOf } from '../../core/waiting/effect'
import { pause } from '../network/back-off'
import { type Answer, newKey } from '../network/request'
import type { Courier } from './courier'
import { decideHere } from './deciding'
import { supersedes } from './dependence'
import type { Books, Entry, Ledger, Solve } from './ledger'
import { type Everything, withEverything } from './replay'
import { type SecondTry, secondTry, type Way } from './second-try'
import { isInLine, outOfLine, type Solved, type Unsent, wasNotJudged, withNewKey } from './unsent'

/** A round that this browser is pairing. */
interface PairingHere {
  readonly round: number
  readonly steps: number
  stop(): void
}

/**
 * The commands that the server has not confirmed. One leaves only when the server has stored it, or when the arbiter
 * discards or replaces it.
 */
export interface Outbox extends Courier, Pick<Ledger, 'isOnlyInPage' | 'isAtWork'> {
  /** Oldest first. */
  readonly unsent: Accessor<readonly Unsent[]>
  readonly pairingHere: Accessor<PairingHere | undefined>
  /** Decides a command, and resolves once the screen shows it. The server gets it afterwards. */
  post(command: CommandInput): Promise<Answer<void>>
  /** Takes a command out of the line, so that those that do not rest on it go on. */
  setAside(key: string): Promise<void>
  /** Puts commands back in the line just as they were, so the server still refuses what they did not see. */
  putBack(keys: readonly string[]): Promise<void>
  tryAgain(one: Unsent, way?: Way): Promise<SecondTry | undefined>
  /** Replaces a refused command by its second try. */
  replace(key: string, by: Unsent): Promise<void>
  discard(keys: readonly string[]): Promise<void>
  /** The tournament with every command that is here, refused or not. */
  withEverything(): Promise<Everything | undefined>
}

/** The server keeps its verdict on a key. One that got none stays, since the command may be stored under it. */
function backInLine(one: Unsent): Unsent {
  // A role that is too low says nothing about the command, but it is a verdict on its key.
  const hasNoVerdict = wasNotJudged(one) && one.refusal?.code !== 'forbidden'
  return { ...(hasNoVerdict ? one : withNewKey(one)), refusal: undefined }
}

export function createOutbox(ledger: Ledger, courier: Courier, solve: Solve): Outbox {
  const [pairingHere, setPairingHere] = createSignal<PairingHere>()

  async function pair(task: PairingTask): Promise<PairingAnswer | undefined> {
    const work = new AbortController()
    const onSteps = (steps: number): void => void setPairingHere({ round: task.round, steps, stop: () => work.abort() })
    return solve(task, { onSteps, signal: work.signal }).finally(() => setPairingHere(undefined))
  }

  async function post(command: CommandInput, solved?: Solved): Promise<Answer<void>> {
    let answer: Answer<void> = fail({ code: 'not-found' })
    let needed: { task: PairingTask; digest: string } | undefined

    async function give({ copy, unsent, shown }: Books): Promise<Entry | undefined> {
      if (!copy || !shown) return undefined
      if (copy.status !== 'active') return void (answer = fail({ code: 'archived' }))
      const order = Math.max(Date.now() + copy.clockAhead, (unsent.at(-1)?.order ?? 0) + 1)
      // The engine runs outside the ledger's turn, so that other commands go on meanwhile.
      const solveLater = async (task: PairingTask, digest: string): Promise<undefined> =>
        void (needed = { task, digest })
      const decided = await decideHere(
        shown,
        { command, order, solved },
        { ...ledger.deskFor(copy), solve: solveLater },
      )
      answer = decided.ok ? ok(undefined) : decided
      if (!decided.ok) return undefined
      const others = unsent.filter((one) => isInLine(one) || !supersedes(command, one.command))
      if (decided.value.log.length === 0) return others.length < unsent.length ? { unsent: others } : undefined
      // Making a large round and drawing it each take a while, so the browser gets a turn in between.
      if (solved) await pause(0)
      const effect = effectOf(shown, command, decided.value, copy.tournament)
      const given: Unsent = { key: newKey(), order, command, effect, solved: decided.value.solved }
      return { unsent: [...others, given], shown: decided.value.tournament }
    }

    await ledger.change(give)
    courier.go()
    if (!needed) return answer
    const found = await pair(needed.task)
    return found ? post(command, { task: needed.digest, answer: found }) : answer
  }

  async function amend(change: (one: Unsent, all: readonly Unsent[]) => Unsent | []): Promise<void> {
    await ledger.refresh(({ unsent }) => ({ unsent: unsent.flatMap((one) => change(one, unsent)) }))
    courier.hurry()
  }

  return {
    ...courier,
    unsent: () => ledger.books().unsent,
    isOnlyInPage: ledger.isOnlyInPage,
    isAtWork: ledger.isAtWork,
    pairingHere,
    post: (command) => post(command),
    setAside: (key) =>
      amend((one, all) => (one.key === key && isInLine(one) ? outOfLine(one, { code: 'set-aside' }, all) : one)),
    putBack: (keys) => amend((one) => (keys.includes(one.key) && !isInLine(one) ? backInLine(one) : one)),
    replace: (key, by) => amend((one) => (one.key === key && !isInLine(one) ? by : one)),
    discard: (keys) => amend((one) => (keys.includes(one.key) && !isInLine(one) ? [] : one)),
    async tryAgain(one, way = 'afresh') {
      const { copy, unsent } = untrack(ledger.books)
      return copy && secondTry(copy.tournament, unsent, one, way, ledger.deskFor(copy))
    },
    async withEverything() {
      const { copy, unsent } = untrack(ledger.books)
      return copy && withEverything(copy.tournament, unsent, await ledger.lastWhole(), ledger.deskFor(copy))
    },
  }
}
