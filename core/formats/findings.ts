import type { FileRefusal, FileWarning } from '../facts/files'
import type { Tournament } from '../model'
import { fail, type Outcome, ok } from '../outcome'

export interface Imported {
  readonly tournament: Tournament
  /** What was doubted, assumed or left out. */
  readonly warnings: readonly FileWarning[]
  /** Set if the file has no code for its system: it names none, or calls it a Swiss in free text only. */
  readonly systemDoubt?: 'unnamed' | 'free-text'
}

export type Warn = (warning: FileWarning) => void

class Unreadable extends Error {
  readonly refusal: FileRefusal
  constructor(refusal: FileRefusal) {
    super(refusal.code)
    this.refusal = refusal
  }
}

/** Stops a reader from however deep in a file it is. Only for use inside `reading`. */
export function giveUp(refusal: FileRefusal): never {
  throw new Unreadable(refusal)
}

/** Runs a reader, and hands back its refusal as a value. */
export function reading<Value>(read: () => Value): Outcome<Value, FileRefusal> {
  try {
    return ok(read())
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.refusal)
    throw error
  }
}
