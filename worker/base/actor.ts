/** Who acts: an account, or the holder of a phone code. */
export interface Actor {
  readonly id: string
  readonly name: string
}

/** Whoever asks for a change. */
export interface Sender {
  readonly actor: Actor
  /** The request's Idempotency-Key, and a fingerprint of what it asks. */
  readonly once?: { readonly key: string; readonly fingerprint: string }
}
