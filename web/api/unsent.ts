import type { CommandInput } from '../../core/commands'
import type { ApiError } from '../../schema/problems'

/** A command that the server has not confirmed. */
export interface Unsent {
  readonly command: CommandInput
  /** Its Idempotency-Key, since the server may have stored it without its answer arriving. */
  readonly key: string
  /** When it was given, in milliseconds. No two are equal, so commands are sent in this order. */
  readonly order: number
  /**
   * Undefined during the first attempt to send it. `waiting` is sent again automatically; the others wait for the
   * arbiter. A `dependent` one depends on an earlier command that is not saved.
   */
  readonly state?: 'waiting' | 'set-aside' | 'dependent' | 'too-old' | 'refused'
  readonly refusal?: ApiError
}

/** One account's unsent commands for one tournament, in the browser's storage, so that they outlive the page. */
export interface UnsentStore {
  all(): Unsent[]
  /** False if the storage is full or forbidden. The command then lasts as long as the page. */
  keep(unsent: Unsent): boolean
  drop(key: string): void
  /** Tells what other tabs keep and drop. */
  watch(onChange: (key: string, unsent: Unsent | undefined) => void): void
}

function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

const parse = (json: string | null): Unsent | undefined => attempt(() => JSON.parse(json ?? ''))

/** Each command is an item of its own, so two tabs never overwrite each other's. */
export function unsentStore(account: string, tournamentId: string): UnsentStore {
  const prefix = `unsent ${account} ${tournamentId} `
  const names = (): string[] => Object.keys(localStorage).filter((name) => name.startsWith(prefix))

  function keep(unsent: Unsent): boolean {
    const isKept = attempt(() => {
      localStorage.setItem(prefix + unsent.key, JSON.stringify(unsent))
      return true
    })
    return isKept ?? false
  }

  return {
    all: () => (attempt(names) ?? []).flatMap((name) => parse(localStorage.getItem(name)) ?? []),
    keep,
    drop: (key) => attempt(() => localStorage.removeItem(prefix + key)),
    watch: (onChange) =>
      addEventListener('storage', ({ key, newValue }) => {
        if (key?.startsWith(prefix)) onChange(key.slice(prefix.length), parse(newValue))
      }),
  }
}
