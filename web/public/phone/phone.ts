import { createStore, reconcile, unwrap } from 'solid-js/store'
import type { PhoneEntry } from '../../../core/phone/pass'
import type { PhoneBoard, PhoneSheet } from '../../../core/phone/sheet'
import type { Result } from '../../../core/tournament/model'
import { keep, recall } from '../client/storage'
import { call, type Reply } from './line'

const POLL_MS = 10_000
const RETRY_MS = 3_000

export interface Unsent {
  readonly entry: PhoneEntry
  /** The board's label and its players, for when it is no longer in view. */
  readonly label: string
  readonly names: string
  /** Why it will never be saved. Until then it is waiting. */
  readonly refusal?: string
  /** Why the server has asked it to wait. */
  readonly held?: string
}

export interface PhoneState {
  sheet: PhoneSheet | null
  unsent: Unsent[]
  /** Why the last call brought no boards. */
  trouble: Exclude<Reply, { kind: 'sheet' }> | null
  lastSaved: Unsent | null
}

export interface Phone {
  readonly state: PhoneState
  waiting(): Unsent[]
  enter(round: number, board: PhoneBoard, result: Result): void
  dismiss(id: string): void
  showRound(round: number): void
}

/** Entries are stored on the phone before they are sent, and leave it only once the server has answered them. */
export function createPhone(base: string): Phone {
  const [sheetKey, unsentKey] = [`${base}:sheet`, `${base}:unsent`]
  const [state, setState] = createStore<PhoneState>({
    sheet: recall(sheetKey, null),
    unsent: recall(unsentKey, []),
    trouble: null,
    lastSaved: null,
  })
  const waiting = (): Unsent[] => state.unsent.filter(({ refusal }) => refusal === undefined)
  let wanted: number | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let busy = false
  /** The boards that were told to wait since the last pause. Entries for other boards go ahead of theirs. */
  const heldBoards = new Set<string>()
  const boardOf = ({ entry }: Unsent): string => `${entry.round} ${entry.board}`
  const nextToSend = (): Unsent | undefined => waiting().find((item) => !heldBoards.has(boardOf(item)))

  /** Starts from what is stored, since scanning the code twice leaves two tabs with one list. */
  function change(update: (unsent: Unsent[]) => Unsent[]): void {
    const unsent = update(recall(unsentKey, unwrap(state.unsent)))
    keep(unsentKey, unsent)
    setState({ unsent })
  }

  const dismiss = (id: string): void => change((unsent) => unsent.filter(({ entry }) => entry.id !== id))

  function take(reply: Reply, sent: Unsent | undefined): void {
    if (reply.kind === 'sheet') {
      setState('sheet', reconcile(reply.sheet, { key: 'number' }))
      setState({ trouble: null, lastSaved: sent ?? state.lastSaved })
      keep(sheetKey, reply.sheet)
      if (sent) dismiss(sent.entry.id)
      return
    }
    if (reply.kind === 'held' && sent) {
      heldBoards.add(boardOf(sent))
      setState({ trouble: null })
      change((unsent) =>
        unsent.map((item) => (item.entry.id === sent.entry.id ? { ...item, held: reply.message } : item)),
      )
      return
    }
    const isAboutEntry = reply.kind === 'refused' && sent !== undefined
    setState({ trouble: isAboutEntry ? null : reply, lastSaved: null })
    if (reply.kind === 'offline' || reply.kind === 'later') return
    const isHit = (item: Unsent): boolean =>
      !item.refusal && (reply.kind === 'ended' || item.entry.id === sent?.entry.id)
    change((unsent) => unsent.map((item) => (isHit(item) ? { ...item, refusal: reply.message } : item)))
  }

  async function sync(): Promise<void> {
    if (busy || state.trouble?.kind === 'ended') return
    busy = true
    clearTimeout(timer)
    const [round, sent] = [wanted, nextToSend()]
    const reply = await call(base, round, sent?.entry)
    take(reply, sent)
    busy = false
    const hasMore = nextToSend() !== undefined || round !== wanted || reply.kind === 'refused' || reply.kind === 'held'
    if (hasMore && !state.trouble) return sync()
    heldBoards.clear()
    if (hasMore || waiting().length > 0 || !document.hidden)
      timer = setTimeout(sync, state.trouble ? RETRY_MS : POLL_MS)
  }

  function enter(round: number, board: PhoneBoard, result: Result): void {
    const { number, label, white, black, result: previous } = board
    // `crypto.randomUUID` is missing over plain HTTP, as on a hall's network.
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-')
    const entry = { id, round, board: number, white: white.id, black: black.id, previous, result }
    change((unsent) => [...unsent, { entry, label, names: `${white.name} – ${black.name}` }])
    setState({ lastSaved: null })
    void sync()
  }

  function showRound(round: number): void {
    wanted = round
    void sync()
  }

  addEventListener('online', sync)
  addEventListener('offline', sync)
  addEventListener('storage', () => setState({ unsent: recall(unsentKey, []) }))
  addEventListener('beforeunload', (event) => waiting().length > 0 && event.preventDefault())
  document.addEventListener('visibilitychange', sync)
  void sync()

  return { state, waiting, enter, dismiss, showRound }
}
