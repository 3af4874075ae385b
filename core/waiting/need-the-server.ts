import type { CommandInput } from '../commands'

/**
 * These never wait at a desk, and take the server's time. A report's file goes to the rating office, so it must hold
 * only what the server has, and be on record there first.
 */
export const NEED_THE_SERVER: readonly CommandInput['type'][] = ['send-report', 'send-late-games', 'declare-reporting']
