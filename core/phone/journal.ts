import { type Fate, MAX_REPORTS, type PhoneEntryReport } from '../facts/phone'
import { isSameGame, type SentPhoneEntry } from './pass'

/** An entry as the phone that made it keeps it, with the server's last word on it. */
export interface Note {
  readonly entry: SentPhoneEntry
  /** The board's label and its players, for when it is no longer in view. */
  readonly label: string
  readonly names: string
  /** Set once the server has stored it. */
  readonly report?: PhoneEntryReport
  /** The fate whose notice the helper has dismissed. */
  readonly dismissed?: Fate
  /** Why the server has asked it to wait. */
  readonly held?: string
  /** Why the server did not take it. */
  readonly refusal?: string
  /** Set when the refusal was about the code, so that the entry goes out again if the code comes back. */
  readonly codeWas?: CodeTrouble
}

export type CodeTrouble = 'ended' | 'unknown'

/** All that one phone has entered with one code, oldest first. */
export type Journal = readonly Note[]

export type NoteStatus = Fate | 'waiting' | 'refused' | 'unconfirmed'

export function statusOf({ report, refusal, codeWas }: Note): NoteStatus {
  if (report) return report.fate
  if (refusal === undefined) return 'waiting'
  // A server that does not know the code cannot say whether an earlier sending arrived.
  return codeWas === 'unknown' ? 'unconfirmed' : 'refused'
}

export const isWaiting = (note: Note): boolean => statusOf(note) === 'waiting'

const UNTROUBLED: readonly NoteStatus[] = ['waiting', 'saved', 'received']

/** The result does not stand as the helper entered it, and they have not yet dismissed that news. */
export const needsNotice = (note: Note): boolean =>
  !UNTROUBLED.includes(statusOf(note)) && statusOf(note) !== note.dismissed

const asEntered = ({ entry, label, names }: Note): Note => ({ entry, label, names })

/** A new entry for a game takes the place of whatever was said about earlier ones. */
export const withEntry = (journal: Journal, added: Note): Journal => [
  ...journal.filter((note) => isWaiting(note) || !isSameGame(note.entry, added.entry)),
  added,
]

const OVERTAKEN: readonly Fate[] = ['corrected', 'gone', 'paired-again']

function withReport(note: Note, report: PhoneEntryReport): Note {
  // A receipt says less than the news that the result had been changed, so that news is kept.
  const earlier = note.report?.fate
  const fate = report.fate === 'received' && earlier && OVERTAKEN.includes(earlier) ? earlier : report.fate
  return { ...asEntered(note), report: { ...report, fate }, dismissed: note.dismissed === fate ? fate : undefined }
}

/** `asked` is the journal as it was when the call went out, since another tab may have saved an entry meanwhile. */
export function withReports(journal: Journal, reports: readonly PhoneEntryReport[], asked: Journal): Journal {
  const byId = new Map(reports.map((report) => [report.id, report]))
  const expected = new Set(asked.map(({ report }) => report?.id))
  return journal.flatMap((note) => {
    const { id } = note.entry
    const report = byId.get(id)
    if (report) return withReport(note, report)
    if (!expected.has(id)) return note
    // Either the entry is too old to be reported on, or the server's database was put back to before it.
    return reports.length >= MAX_REPORTS ? [] : withReport(note, { id, fate: 'gone' })
  })
}

export const withAnswer = (journal: Journal, id: string, answer: Pick<Note, 'held' | 'refusal'>): Journal =>
  journal.map((note) => (note.entry.id === id && isWaiting(note) ? { ...note, ...answer } : note))

/** Nothing can be sent with this code. What is known to be unsaved stays so, even if the code is then unknown. */
export function withCodeRefused(journal: Journal, codeWas: CodeTrouble, refusal: string): Journal {
  const isHit = (note: Note): boolean => isWaiting(note) || (note.codeWas !== undefined && codeWas === 'ended')
  return journal.map((note) => (isHit(note) ? { ...asEntered(note), refusal, codeWas } : note))
}

export const withCodeWorking = (journal: Journal): Journal =>
  journal.map((note) => (note.codeWas ? asEntered(note) : note))

/** An entry that was never stored is given up. A stored one is still followed, and tells of any new fate. */
export const withDismissed = (journal: Journal, ids: readonly string[]): Journal =>
  journal.flatMap((note) => {
    if (!ids.includes(note.entry.id) || !needsNotice(note)) return note
    return note.report ? { ...note, dismissed: note.report.fate } : []
  })
