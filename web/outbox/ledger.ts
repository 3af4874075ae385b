import { type Accessor, createSignal, untrack } from 'solid-js'
import type { Tournament } from '../../core/model'
import type { PairingAnswer, PairingTask } from '../../core/tournament/pairing-task'
import type { Renaming } from '../../core/waiting/renaming'
import type { Watching } from '../background/slices'
import { type Copy, hasMoved } from './copy'
import type { Desk } from './deciding'
import { type LastWhole, replay } from './replay'
import { share } from './share'
import type { Kept, Shelf } from './shelf'
import { isOffScreen, type Unsent } from './unsent'

export type Solve = (task: PairingTask, watching?: Watching) => Promise<PairingAnswer | undefined>

export interface Books extends Kept {
  /** The copy with the waiting commands applied. */
  readonly shown: Tournament | undefined
}

export interface Entry extends Partial<Books> {
  /** For the ids and times in the waiting commands. */
  readonly renaming?: Renaming
  readonly isFromOtherTab?: boolean
}

type Change = (books: Books) => Entry | undefined | Promise<Entry | undefined>

/**
 * One account's copy of a tournament and its waiting commands. They change together and one change at a time, on screen
 * first and then on the device.
 */
export interface Ledger {
  readonly books: Accessor<Books>
  /** Whether the browser's storage has refused the latest change, so that a reload would lose it. */
  readonly isOnlyInPage: Accessor<boolean>
  /** Whether a change is still on its way to the screen or to the device. */
  readonly isAtWork: Accessor<boolean>
  /** Whether the device has everything by now. */
  isSaved(): boolean
  /** Resolves once the screen shows the change. Without `shown`, the tournament is worked out afresh. */
  change(change: Change): Promise<void>
  /** The same, after reading what other tabs have done. */
  refresh(change?: Change): Promise<void>
  /** Resolves once the changes so far are on the device, or refused by it. */
  saved(): Promise<void>
  lastWhole(): Promise<LastWhole | undefined>
  deskFor(this: void, copy: Pick<Copy, 'role' | 'lotSecret'>): Desk
}

export interface LedgerParts {
  readonly shelf: Shelf
  readonly actor: () => string
  readonly solve: Solve
  readonly tellOtherTabs: (kept: Kept) => void
}

/** Some browsers' storage hangs instead of failing. */
const STORAGE_PATIENCE_MS = 10_000

function withinPatience<Value>(use: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, STORAGE_PATIENCE_MS)
    use.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

const showsTheSame = (one: Unsent, other: Unsent | undefined): boolean =>
  one.command === other?.command && one.effect === other.effect && one.refusal === other.refusal

export function createLedger({ shelf, actor, solve, tellOtherTabs }: LedgerParts): Ledger {
  const [books, setBooks] = createSignal<Books>({ copy: undefined, unsent: [], shown: undefined })
  const [isOnlyInPage, setOnlyInPage] = createSignal(false)
  let [turn, saving] = [Promise.resolve(), Promise.resolve()]
  const [turnsToCome, setTurnsToCome] = createSignal(0)
  const [savesToCome, setSavesToCome] = createSignal(0)
  /** The latest pairing that was worked out again, which each later change of the copy would need once more. */
  let latest: { digest: string; answer: ReturnType<Solve> } | undefined

  let whole: LastWhole | undefined

  const deskFor: Ledger['deskFor'] = ({ role, lotSecret }) => ({
    actor: actor(),
    role,
    lotSecret,
    solve: (task, digest) => (latest = latest?.digest === digest ? latest : { digest, answer: solve(task) }).answer,
  })

  async function workedOut(old: Books, { renaming, isFromOtherTab: _isFromOtherTab, ...entry }: Entry): Promise<Books> {
    const { copy, unsent } = { ...old, ...entry }
    if (entry.shown || !copy) return { copy, unsent, shown: entry.shown }
    if (unsent.length === 0) return { copy, unsent, shown: copy.tournament }
    const isSameCopy = copy.tournament === old.copy?.tournament && copy.role === old.copy.role && !renaming?.size
    // A second tab mostly hears of one more command, and need not go through all the others again.
    const goesOn = isSameCopy && old.unsent.every((one, index) => showsTheSame(one, unsent[index]))
    const [start, done] = goesOn && old.shown ? [old.shown, old.unsent.length] : [copy.tournament, 0]
    const replayed = await replay(start, unsent.slice(done), deskFor(copy), renaming)
    return { copy, unsent: [...unsent.slice(0, done), ...replayed.unsent], shown: share(old.shown, replayed.shown) }
  }

  async function save(): Promise<void> {
    try {
      const present = untrack(books)
      if (await withinPatience(shelf.write(present, whole))) tellOtherTabs(present)
      setOnlyInPage(false)
    } catch {
      setOnlyInPage(true)
    }
    setSavesToCome((count) => count - 1)
  }

  /** Nobody waits for a storage that has failed, since it may hang. */
  const saved = async (): Promise<void> => (untrack(isOnlyInPage) ? undefined : saving)

  async function apply(change: Change | undefined): Promise<void> {
    const old = untrack(books)
    const entry = await change?.(old)
    if (!entry) return
    const next = await workedOut(old, entry)
    const isFirstLoss = next.unsent.some(isOffScreen) && !old.unsent.some(isOffScreen) && !entry.isFromOtherTab
    if (isFirstLoss && old.shown) whole = { tournament: old.shown, upTo: old.unsent.at(-1)?.order ?? 0 }
    if (next.unsent.length === 0) whole = undefined
    setBooks(next)
    setSavesToCome((count) => count + 1)
    saving = saving.then(save)
  }

  /** While the device lacks something that this page has, reading would undo that. */
  async function fromShelf(old: Books): Promise<Entry | undefined> {
    await saved()
    if (untrack(isOnlyInPage)) return undefined
    const kept = await withinPatience(shelf.read(old.shown)).catch(() => void setOnlyInPage(true))
    if (!kept) return undefined
    const isSame = kept.unsent.length === old.unsent.length && kept.unsent.every((one, at) => one === old.unsent[at])
    if (kept.copy && hasMoved(kept.copy, old.copy))
      return { copy: kept.copy, unsent: kept.unsent, isFromOtherTab: true }
    return isSame ? undefined : { unsent: kept.unsent, isFromOtherTab: true }
  }

  function inTurn(...changes: (Change | undefined)[]): Promise<void> {
    const done = turn.then(async () => {
      for (const change of changes) await apply(change)
    })
    setTurnsToCome((count) => count + 1)
    turn = done.catch(() => {}).then(() => void setTurnsToCome((count) => count - 1))
    return done
  }

  return {
    books,
    isOnlyInPage,
    isAtWork: () => turnsToCome() + savesToCome() > 0,
    isSaved: () => untrack(savesToCome) === 0 && !untrack(isOnlyInPage),
    change: inTurn,
    refresh: (change) => inTurn(fromShelf, change),
    saved,
    lastWhole: () =>
      saved().then(() => (untrack(isOnlyInPage) ? whole : withinPatience(shelf.lastWhole()).catch(() => whole))),
    deskFor,
  }
}
