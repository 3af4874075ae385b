import type { Medium } from '../storage'
import { describeFaults } from './fault-text'
import type { Fault } from './faults'

/** What can go wrong around a command, as opposed to the rules' own refusals. */
export const en = {
  'signed-out': () => 'You are not signed in. Sign in, then try again.',
  'not-found': () => 'This does not exist, or you have no access to it.',
  'invalid-request': (f: { detail: string; faults?: readonly Fault[] }) =>
    `That is not valid: ${f.faults ? describeFaults(f.faults, 'en') : f.detail}`,
  'too-large': (f: { megabytes: number }) => `That is too large. The limit is ${f.megabytes} MB.`,
  'wrong-origin': () => 'The request came from another site, so it was refused.',
  'https-required': () =>
    'This site takes changes and live connections over HTTPS only. Use its address with https:// instead of http://.',
  'key-reused': () => 'This Idempotency-Key was already used for a different request.',
  'pairing-in-progress': (f: { round: number }) => `Round ${f.round} is being paired. Wait until that is done.`,
  'pairing-outdated': (f: { round: number }) =>
    `The tournament changed while round ${f.round} was being paired, so no boards were saved. Pair it again.`,
  'no-such-question': (f: { round: number }) =>
    `The pairing of round ${f.round} does not raise that question. It may have been paired again.`,
  'explanation-outdated': (f: { round: number }) =>
    `Round ${f.round} changed while the answer was worked out. Ask again.`,
  'job-failed': () => 'The computation failed several times and was given up. Nothing has changed. Try again.',
  'too-many-jobs': () => 'Many computations are already waiting. Try again when some have finished.',
  'job-cancelled': () => 'The computation was cancelled. Nothing has changed.',
  'not-configured': () => 'The server has no BETTER_AUTH_SECRET of 32 characters or more, and will not run without.',
  'storage-full': (f: { medium: Medium }): string =>
    f.medium === 'disk'
      ? 'The server’s disk is full, so nothing can be saved until space is freed on that computer.'
      : 'The site’s database is full, so nothing can be saved until whoever runs the site makes room.',
  'server-error': () => 'Something went wrong on the server. Try again.',
  'set-aside': () => 'This change was set aside, so it is not saved. It stays listed at the top of the page.',
  offline: () => 'The server cannot be reached. Check your connection, then try again.',
}
