/** Success, or a reason as a value. Throwing is for bugs and outages. */
export type Outcome<Value, Failure> = { ok: true; value: Value } | { ok: false; error: Failure }

export const ok = <Value>(value: Value): Outcome<Value, never> => ({ ok: true, value })

export const fail = <const Failure>(error: Failure): Outcome<never, Failure> => ({ ok: false, error })
