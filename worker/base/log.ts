/** The operator's log, an object of JSON a line. It holds ids and codes, never names, addresses or secrets. */

type Facts = Readonly<Record<string, string | number | undefined>>

const MAX_MESSAGE_LENGTH = 500
const MAX_FRAMES = 8

/** The innermost error. Drizzle's own wrapper lists the query's parameters, which must stay out of the log. */
export const rootCause = (thrown: unknown): Error => {
  if (!(thrown instanceof Error)) return new Error(String(thrown))
  return thrown.cause instanceof Error ? rootCause(thrown.cause) : thrown
}

/** The runtime logs an error that leaves an object, so the wrapper is taken off first. */
export function withoutQuery(thrown: unknown): never {
  throw rootCause(thrown)
}

function describeError(thrown: unknown): Facts {
  const { message, stack = '' } = rootCause(thrown)
  const frames = stack.replace(message, '').match(/(?<=^\s+at ).*/gm) ?? []
  return { error: message.slice(0, MAX_MESSAGE_LENGTH), stack: frames.slice(0, MAX_FRAMES).join('\n') }
}

const lineOf = (level: string, event: string, facts: Facts): string =>
  JSON.stringify({ at: new Date().toISOString(), level, event, ...facts })

export const logWarning = (event: string, facts: Facts): void => console.warn(lineOf('warn', event, facts))

export const logError = (event: string, facts: Facts, error: unknown): void =>
  console.error(lineOf('error', event, { ...facts, ...describeError(error) }))
