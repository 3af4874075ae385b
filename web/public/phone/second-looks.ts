import type { Journal, Note } from '../../../core/phone/journal'
import { asQuestion, mayStandAfterAll } from '../../../core/phone/second-look'
import type { PhoneView } from '../../../core/phone/view'

export interface SecondLooks {
  /** The next refused entry to ask about. */
  next(journal: Journal): Note | undefined
  answered(note: Note): void
}

/** Asks about a refused entry once for each round in view, so that its notice ends when the arbiter has entered it. */
export function createSecondLooks(latest: () => PhoneView | null): SecondLooks {
  const done = new Set<string>()
  const keyOf = ({ entry }: Note): string => `${entry.id} ${latest()?.round}`
  return {
    next(journal) {
      const view = latest()
      const note = view && journal.find((each) => mayStandAfterAll(each, view) && !done.has(keyOf(each)))
      return note ? asQuestion(note) : undefined
    },
    answered: (note) => void done.add(keyOf(note)),
  }
}
