/** Who acts: an account, or the holder of a phone code. */
export interface Actor {
  readonly id: string
  readonly name: string
}

/** The token from a session's cookie. Its signature has been checked, but the session may have ended. */
export interface Session {
  readonly token: string
}

/** The busiest routes leave it to the tournament's object to find the session, in the same trip as the role. */
export type Caller = Actor | Session

/** Who asks for a change, with what is needed to recognise a repeat of the request. */
export interface Sender<Who extends Caller = Actor> {
  readonly actor: Who
  /** The request's Idempotency-Key, and a fingerprint of what it asks. */
  readonly once?: { readonly key: string; readonly fingerprint: string }
}
