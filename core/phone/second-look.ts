import { type Note, statusOf } from './journal'
import type { PhoneView } from './view'

/** Whether the game of a refused entry may have got that result since. It may if the view is of another round. */
export function mayStandAfterAll(note: Note, view: PhoneView): boolean {
  const { round, board, result } = note.entry
  if (statusOf(note) !== 'refused' || note.codeWas) return false
  return view.round !== round || view.boards.some((each) => each.number === board && each.result === result)
}

/** Sent like this an entry can change nothing: the server takes it only if the board has its result already. */
export const asQuestion = (note: Note): Note => ({ ...note, entry: { ...note.entry, previous: note.entry.result } })
