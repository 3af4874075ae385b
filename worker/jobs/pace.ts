/** A consumer measures time in steps, because in production its clock stands still while it computes. */

/** On a local server a consumer shares one thread with all requests, so it pauses after this many steps. */
export const PAUSE_STEPS = 500_000

/** After this many steps a consumer begins no further part, and the rest of the job goes to the back of the queue. */
export const TURN_STEPS = 20_000_000

/** Within a long part, a consumer renews its lease after this many steps. */
export const REPORT_STEPS = 30_000_000
