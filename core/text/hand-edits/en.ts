import type { Edit } from '../../commands/hand-edits/edits'
import { type ByeKind, formatResult, type Result } from '../../model'
import { listOf } from '../catalogue'
import { numberList } from '../facts'
import { type Altered, type Edited, type EditedWithResults, wording } from './facts'

const byes: Record<ByeKind, string> = {
  'pairing-allocated': 'pairing-allocated bye',
  full: 'full-point bye',
  half: 'half-point bye',
  zero: 'absent',
  excused: 'excused',
  'club-duty': 'club duty',
  rest: 'free round',
}

const edits: Record<Edit['kind'], string> = {
  'trade-seats': 'Traded seats',
  'take-off': 'Took a player off the board',
  'allocate-bye': 'Gave the pairing-allocated bye',
  substitute: 'Substituted a player',
  seat: 'Filled a seat',
  'new-board': 'Made a new board',
  'full-point-bye': 'Changed a full-point bye',
  'delete-board': 'Deleted an empty board',
  'hide-board': 'Hid or showed an empty board',
  reseat: 'Repaired the pairing',
}

const { excerpt, pairs, because } = wording({
  board: 'board',
  bye: 'bye',
  vacant: 'vacant',
  nothing: 'nothing',
  noPairing: 'no legal pairing',
  reason: 'Reason',
  byes,
})

function editedPlaces({ boards, matches }: EditedWithResults): string {
  if (matches.length > 0) return `edited ${matches.length > 1 ? 'matches' : 'match'} ${numberList('en', matches)}`
  return `edited ${boards.length > 1 ? 'boards' : 'board'} ${numberList('en', boards)}`
}

export const en = {
  byes,
  refusals: {
    'not-on-a-board': (f: { name: string }) => `${f.name} is not on a board in this round.`,
    'already-on-a-board': (f: { name: string }) => `${f.name} is already on a board. Take them off it first.`,
    'seat-is-taken': (f: { board: number }) => `That seat at board ${f.board} is taken.`,
    'board-is-not-empty': (f: { board: number }) => `Someone is sitting at board ${f.board}.`,
    'needs-two-players': () => 'A board needs two different players.',
    'reseating-is-uneven': () => 'Everyone on the changed boards must get exactly one seat or one bye.',
    'edit-changes-nothing': () => 'That would change nothing.',
    'no-bye-in-round-robin': () => 'A round robin has no pairing-allocated bye.',
    'team-boards-follow-line-ups': () => 'In a team event the boards follow the line-ups. Change the line-up instead.',
    'no-hand-edit-open': (f: { round: number }) => `Round ${f.round} has no open hand edits.`,
    'seats-are-vacant': (f: { boards: number[] }) =>
      `A player is alone at board ${listOf('en', f.boards)}. Give them an opponent or a bye first.`,
    'round-needs-a-board': () => 'A round needs at least one board with two players.',
    'too-late-to-discard': (f: EditedWithResults) =>
      `The edits of round ${f.round} cannot be discarded, because a result or postponement on ` +
      `${editedPlaces(f)} would be lost. Finish the edits to keep it, or clear it first.`,
    'legal-pairing-exists': (f: { round: number }) =>
      `Round ${f.round} has a legal pairing. Pair it, then change boards by hand if you must.`,
  },
  warnings: {
    'erases-result': (f: { board: number; result: Result | null }) =>
      f.result
        ? `The result ${formatResult(f.result)} of board ${f.board} is erased.`
        : `The game on board ${f.board} is no longer on record as postponed.`,
    'pairs-a-leaver': (f: { name: string }) =>
      `${f.name} has left the tournament (C.04.2 3.2). This counts for this round only, and does not bring them back.`,
    'second-allocated-bye': (f: { names: string[] }) =>
      `${listOf('en', f.names)} each get the pairing-allocated bye, but a round has only one (C.04.1 art. 3).`,
    'edits-earlier-round': (f: { round: number }) =>
      `Round ${f.round} is not the last one paired. The rounds after it stay as they are.`,
    'edits-sent-round': (f: { round: number }) =>
      `Round ${f.round} has been sent for rating, and this changes who played whom. Tell the rating office.`,
    'records-alteration': (f: Altered) =>
      `Round ${f.round} goes on record as a manual pairing alteration. ` +
      `By the rules: ${pairs(f.expected)}. Now: ${pairs(f.actual)}.`,
    'makes-round-by-hand': (f: { round: number }) =>
      `Round ${f.round} starts with no boards. You pair it yourself, and it goes on record as an alteration.`,
  },
  log: {
    'round-edited': (f: Edited) =>
      `${edits[f.edit]} in round ${f.round}. Before: ${excerpt(f.before)}. After: ${excerpt(f.after)}.` +
      because(f.reason),
    'hand-edit-discarded': (f: { round: number }) => `Discarded the hand edits of round ${f.round}.`,
    'hand-edit-finished': (f: { round: number; unchanged: boolean; reason: string }) =>
      `Finished the hand edits of round ${f.round}. ` +
      (f.unchanged ? 'The pairs are as they were.' : 'The boards need no alteration on record.') +
      because(f.reason),
    'alteration-recorded': (f: Altered & { checked: boolean; reason: string }) =>
      `Recorded a manual pairing alteration in round ${f.round}. ` +
      `${f.checked ? 'By the rules' : 'Not checked. Before'}: ${pairs(f.expected)}. Now: ${pairs(f.actual)}.` +
      because(f.reason),
    'round-opened-by-hand': (f: { round: number; reason: string }) =>
      `Started to pair round ${f.round} by hand, as it has no legal pairing.${because(f.reason)}`,
  },
}
