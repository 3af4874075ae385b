import type { CommandInput } from '../../core/commands'
import { digest } from '../../core/digest'
import type { PairingAnswer } from '../../core/tournament/pairing-task'
import type { Effect } from '../../core/waiting/effect'
import type { ApiError } from '../../schema/problems'

/** The engine's answer to the task with this digest. */
export interface Solved {
  readonly task: string
  readonly answer: PairingAnswer
}

/** A command that the server has not confirmed. */
export interface Unsent {
  readonly command: CommandInput
  /** Its Idempotency-Key, since the server may have stored it without its answer arriving. */
  readonly key: string
  /** When it was given, in milliseconds by the server's clock. No two are equal, so commands are sent in this order. */
  readonly order: number
  readonly effect: Effect
  /** Saves pairing its round again each time that the tournament on screen is worked out. */
  readonly solved?: Solved | undefined
  /** It was sent and got no verdict, so the server may have it. */
  readonly isInDoubt?: boolean
  /** Why it has left the line. It then waits for the arbiter. */
  readonly refusal?: ApiError | undefined
  /** Set while it is not on screen: the `order` of the last command that was given in the belief that it counts. */
  readonly reliedOnUpTo?: number | undefined
}

export const givenAt = ({ order }: Pick<Unsent, 'order'>): string => new Date(order).toISOString()

export const isInLine = ({ refusal }: Unsent): boolean => !refusal

/** The command itself was never judged, so it can go again just as it is. */
export const wasNotJudged = ({ refusal }: Unsent): boolean =>
  !!refusal && ['set-aside', 'not-found', 'archived', 'forbidden'].includes(refusal.code)

/** Its boards may hang on the wall, so they stay on screen until the arbiter has chosen between them and the server's. */
export const keepsItsBoards = (one: Unsent): boolean => !!one.effect.rounds && !wasNotJudged(one)

export const isOnScreen = (one: Unsent): boolean => isInLine(one) || keepsItsBoards(one)

export const outOfLine = (one: Unsent, refusal: ApiError, all: readonly Unsent[]): Unsent => ({
  ...one,
  refusal,
  reliedOnUpTo: one.reliedOnUpTo ?? all.at(-1)?.order,
})

export const isOffScreen = ({ reliedOnUpTo }: Unsent): boolean => reliedOnUpTo !== undefined

/** The old key would only bring the same refusal. Every tab that hears of it comes to the same new one. */
export const withNewKey = (one: Unsent): Unsent => ({ ...one, key: digest(one.key) })
