/** Who acts: an account, or the holder of a phone code. */
export interface Actor {
  readonly id: string
  readonly name: string
}

/** Who asks for a change, with what is needed to recognise a repeat of the request. */
export interface Sender {
  readonly actor: Actor
  /** The request's Idempotency-Key, and a fingerprint of what it asks. */
  readonly once?: { readonly key: string; readonly fingerprint: string }
}
