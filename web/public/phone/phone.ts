import { createStore, reconcile, unwrap } from 'solid-js/store'
import type { PhoneText } from '#locales/phone'
import type { PhoneEntryReport } from '../../../core/facts/phone'
import type { Result } from '../../../core/model'
import {
  type CodeTrouble,
  isWaiting,
  type Journal,
  type Note,
  withAnswer,
  withCodeRefused,
  withCodeWorking,
  withDismissed,
  withEntry,
  withReports,
} from '../../../core/phone/journal'
import type { PhoneBoard, PhoneView } from '../../../core/phone/view'
import { bothSides } from '../../../core/text/direction'
import { type Pace, pauseAfter } from '../../network/back-off'
import { keep, recall } from '../client/storage'
import { AT_REST, type BoardList, createBoardList, withoutMovingChoices } from './board-list'
import { ask, type Reply } from './line'
import { journalKeyOf } from './links'
import { wordRefusal } from './refusal'
import { createSecondLooks } from './second-looks'

const POLL_MS = 10_000
/** A call may hang for much longer, and kept boards must not pass for fresh ones meanwhile. */
const FIRST_ANSWER_MS = 2_000
const RETRIES: Pace = { first: 1_000, longest: 8_000 }

interface PhoneState {
  journal: Journal
  /** Why the last call brought no answer. */
  trouble: { readonly message: string } | null
  /** Why the code gives no boards. */
  closed: { readonly kind: CodeTrouble; readonly message: string } | null
  /** The round in play, once the server has named it. */
  inPlay: number | null
  /** The rounds that are out, once the server has named them. */
  started: readonly number[] | null
  /** The round that a deputy has tapped, until its boards arrive. */
  turningTo: number | null
  /** The id of the entry that was stored last, until the helper or the round moves on. */
  justStored: string | null
}

export interface Phone {
  readonly state: PhoneState
  readonly list: BoardList
  waiting(): Note[]
  enter(round: number, board: PhoneBoard, result: Result): void
  dismiss(notes: readonly Note[]): void
  showRound(round: number): void
  /** Opens or closes a board, or searches. That calls off a turn to another round. */
  work: BoardList['work']
}

/** What a call went out with. */
interface Asked {
  readonly round: number | undefined
  readonly sent: Note | undefined
  readonly journal: Journal
}

/** Entries are stored on the phone before they are sent. Every answer says anew what has become of each. */
export function createPhone(base: string, text: PhoneText, section?: string): Phone {
  const reach = { base, section }
  const journalKey = journalKeyOf(reach)
  const list = createBoardList(reach)
  const [state, setState] = createStore<PhoneState>({
    journal: recall(journalKey, []),
    trouble: null,
    closed: null,
    inPlay: null,
    started: null,
    turningTo: null,
    justStored: null,
  })
  const waiting = (): Note[] => state.journal.filter(isWaiting)
  /** The round that a deputy has turned to. Without one the phone follows the round in play. */
  let turnedTo: number | undefined
  const wanted = (): number | undefined => state.turningTo ?? turnedTo
  let timer: ReturnType<typeof setTimeout> | undefined
  /** One call at a time, so that no answer brings older boards than the one before it. */
  let underWay: { readonly call: AbortController; readonly bringsEntry: boolean } | undefined
  let failures = 0
  const firstAnswer = setTimeout(() => setState({ trouble: { message: text.offline } }), FIRST_ANSWER_MS)
  /** The server limits results and refreshes apart, so being told to wait with one does not hold up the other. */
  const notBefore = { results: 0, boards: 0 }
  /** The boards that were told to wait since the last pause. Entries for other boards go ahead of theirs. */
  const heldBoards = new Set<string>()
  const boardOf = ({ entry }: Note): string => `${entry.round} ${entry.board}`
  const secondLooks = createSecondLooks(() => list.state.next ?? list.state.view)
  const nextToSend = (journal: Journal): Note | undefined =>
    journal.find((note) => isWaiting(note) && !heldBoards.has(boardOf(note))) ?? secondLooks.next(journal)

  /** Read from storage, since scanning the code twice leaves two tabs with one journal. */
  const stored = (): Journal => recall(journalKey, structuredClone(unwrap(state.journal)))

  /** In place, so that a notice is not drawn and read out again with every refresh. */
  const show = (journal: Journal): void => setState('journal', reconcile(journal, { key: null, merge: true }))

  function change(update: (journal: Journal) => Journal): void {
    const journal = update(stored())
    keep(journalKey, journal)
    show(journal)
  }

  function takeView(view: PhoneView, { round, sent }: Asked): void {
    const { inPlay, started } = view
    const stillNews = inPlay === state.inPlay ? state.justStored : null
    setState({ closed: null, inPlay, started, justStored: sent?.entry.id ?? stillNews })
    change(withCodeWorking)
    // The helper has changed their mind since the call went out, so these are not the boards that they want.
    if (round !== wanted()) return
    turnedTo = view.round === inPlay ? undefined : round
    setState({ turningTo: null })
    list.offer(view)
  }

  function take(reply: Reply, asked: Asked): void {
    const { sent } = asked
    if (sent && !isWaiting(sent) && reply.kind !== 'offline' && reply.kind !== 'unavailable') secondLooks.answered(sent)
    const takeReports = (reports: readonly PhoneEntryReport[]): void =>
      change((journal) => withReports(journal, reports, asked.journal))
    clearTimeout(firstAnswer)
    setState({ trouble: null })
    if (reply.kind === 'view') {
      takeReports(reply.view.entries)
      if (reply.view.ended) list.offer(null)
      else takeView(reply.view, asked)
    } else if (reply.kind === 'ended' || reply.kind === 'unknown') {
      const { kind, message } = reply
      if (reply.kind === 'ended') takeReports(reply.entries)
      change((journal) => withCodeRefused(journal, kind, message))
      setState({ closed: { kind, message }, inPlay: null, started: null, turningTo: null, justStored: null })
      list.offer(null)
    } else if (sent && (reply.kind === 'held' || reply.kind === 'refused')) {
      if (reply.kind === 'held') heldBoards.add(boardOf(sent))
      const words = wordRefusal(reply.error, sent.label, text)
      const answer = reply.kind === 'held' ? { held: words } : { refusal: words }
      change((journal) => withAnswer(journal, sent.entry.id, answer))
    } else if (reply.kind === 'offline') {
      setState({ trouble: { message: text.offline } })
    } else if (reply.kind === 'unavailable') {
      setState({ trouble: { message: text.unavailable } })
    } else {
      setState({ trouble: 'error' in reply ? reply.error : reply })
    }
  }

  async function sync(): Promise<void> {
    // A copy, since the notes in view are updated in place, and move up when one is dismissed during the call.
    const journal = stored()
    const [round, sent] = [wanted(), nextToSend(journal)]
    const route = sent ? 'results' : 'boards'
    const own = { call: new AbortController(), bringsEntry: sent !== undefined && isWaiting(sent) }
    // A call that only asks gives way to an entry, whose answer has the boards too.
    if (underWay && (underWay.bringsEntry || !own.bringsEntry)) return
    clearTimeout(timer)
    const wait = notBefore[route] - performance.now()
    if (wait > 0) return void (timer = setTimeout(sync, wait))
    underWay?.call.abort()
    underWay = own
    const { reply, retryAfterMs } = await ask(reach, round, sent?.entry, own.call)
    if (underWay !== own) return
    notBefore[route] = performance.now() + retryAfterMs
    const hasTurned = round !== wanted()
    withoutMovingChoices(() => take(reply, { round, sent, journal }))
    underWay = undefined
    failures = state.trouble ? failures + 1 : 0
    const view = reply.kind === 'view' && !reply.view.ended ? reply.view : null
    const hasMore = nextToSend(stored()) !== undefined || hasTurned || (sent !== undefined && !view)
    if (hasMore && !state.trouble) return sync()
    heldBoards.clear()
    clearTimeout(timer)
    // Asking again and again with an unknown code would count as guessing.
    if (reply.kind !== 'unknown' && (hasMore || waiting().length > 0 || !document.hidden))
      timer = setTimeout(sync, state.trouble ? pauseAfter(failures - 1, RETRIES) : POLL_MS)
  }

  function enter(round: number, board: PhoneBoard, result: Result): void {
    const { number, label, white, black, result: previous } = board
    // `crypto.randomUUID` is missing over plain HTTP, as on a hall's network.
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-')
    const doneAt = new Date().toISOString()
    const entry = { id, round, board: number, white: white.id, black: black.id, previous, result, doneAt }
    change((journal) => withEntry(journal, { entry, label, names: bothSides(white.name, black.name) }))
    setState({ justStored: null })
    list.work(AT_REST)
    void sync()
  }

  function dismiss(notes: readonly Note[]): void {
    const ids = notes.map(({ entry }) => entry.id)
    change((journal) => withDismissed(journal, ids))
  }

  function showRound(round: number): void {
    list.work(AT_REST)
    const isInView = round === list.state.view?.round
    if (isInView) turnedTo = round === state.inPlay ? undefined : round
    setState({ justStored: null, turningTo: isInView ? null : round })
    void sync()
  }

  const work: Phone['work'] = (at) => {
    setState({ turningTo: null })
    list.work(at)
  }

  addEventListener('online', sync)
  addEventListener('offline', sync)
  addEventListener('storage', () => withoutMovingChoices(() => show(stored())))
  addEventListener('beforeunload', (event) => waiting().length > 0 && event.preventDefault())
  document.addEventListener('visibilitychange', sync)
  void sync()

  return { state, list, waiting, enter, dismiss, showRound, work }
}
