import type { EntryReport, PassEnd, PhoneRole } from '../../facts/phone'
import { counted } from '../catalogue'

const ROLES: Record<PhoneRole, string> = { steward: 'steward', deputy: 'deputy' }

const ENDS: Record<PassEnd, string> = {
  expired: 'This code has expired. Ask the arbiter for a new one.',
  revoked: 'This code was revoked, or whoever made it can no longer give codes. Ask the arbiter for a new one.',
  archived: 'This tournament is archived. The code works again if the arbiter reopens it in time.',
  binned: 'This tournament has been deleted. The code works again if its owner brings it back in time.',
}

export const en = {
  refusals: {
    'no-such-pass': () => 'This code is not known. Check it, or ask the arbiter for a new one.',
    'pass-ended': (f: { cause?: PassEnd; entries?: readonly EntryReport[] }) =>
      f.cause ? ENDS[f.cause] : 'This code no longer works.',
    'phone-too-fast': () => 'Too many requests have come from here. Wait a minute.',
    'too-many-passes': (f: { limit: number }) =>
      `At most ${f.limit} phone codes can be valid at once. Revoke one first.`,
    'board-not-covered': (f: { board: number }) => `Board ${f.board} is not one of the boards of this code.`,
    'round-not-for-phone': (f: { round: number }) => `This code cannot enter results of round ${f.round}.`,
    'only-blank-boards': (f: { board: number }) =>
      `A steward only fills blank boards. Ask the arbiter to change board ${f.board}.`,
    'board-being-edited': (f: { board: number }) =>
      `The arbiter is changing board ${f.board}. Its result waits until that is done; carry on with other boards.`,
    'only-the-arbiter': (f: { board: number }) =>
      `This result of board ${f.board} needs a confirmation that only the arbiter can give.`,
    'entry-already-checked': () => 'This result from a phone has been confirmed or rejected already.',
  },
  warnings: {},
  log: {
    'pass-issued': (f: { holder: string; role: PhoneRole }) => `Phone code given to ${f.holder} (${ROLES[f.role]}).`,
    'pass-revoked': (f: { holder: string }) => `Phone code of ${f.holder} revoked.`,
    'entries-confirmed': (f: { count: number }) => `${counted(f.count, 'result', 'results')} from phones confirmed.`,
    'entry-rejected': (f: { round: number; board: number }) =>
      `Round ${f.round}, board ${f.board}: result from a phone rejected.`,
  },
}
