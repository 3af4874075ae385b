import type { CommandInput } from '../../core/tournament/commands'

export type ResultCommand = Extract<CommandInput, { type: 'set-result' }>

export interface KeptResult {
  readonly command: ResultCommand
  /** Its Idempotency-Key, since the server may have stored it before the page went. */
  readonly key: string
  readonly order: number
}

/** The results that await the server's answer, in the browser's storage, so that they outlive the page. */
export interface KeptResults {
  /** Oldest first. */
  all(): KeptResult[]
  /** Ignores any other command: only a result that names its players and what it replaces is safe to send late. */
  keep(command: CommandInput, key: string): void
  drop(key: string): void
}

/** Storage may be full or forbidden. The results then last as long as the page. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

/** Each result is an item of its own, so two tabs never overwrite each other's. */
export function keptResults(account: string, tournamentId: string): KeptResults {
  const prefix = `unsent ${account} ${tournamentId} `
  const names = (): string[] => Object.keys(localStorage).filter((name) => name.startsWith(prefix))
  const read = (name: string): KeptResult | [] => attempt(() => JSON.parse(localStorage.getItem(name) ?? '')) ?? []
  const all = (): KeptResult[] => (attempt(names) ?? []).flatMap(read).sort((one, other) => one.order - other.order)
  let order = all().at(-1)?.order ?? 0

  function keep(command: CommandInput, key: string): void {
    if (command.type !== 'set-result' || !command.expect) return
    order = Math.max(order + 1, Date.now())
    const kept: KeptResult = { command, key, order }
    attempt(() => localStorage.getItem(prefix + key) ?? localStorage.setItem(prefix + key, JSON.stringify(kept)))
  }

  return { all, keep, drop: (key) => attempt(() => localStorage.removeItem(prefix + key)) }
}
