import type { Colour } from '../../model'
import { counted, listOf } from '../catalogue'
import { type Names, type NumbersFacts, numberedNames } from './facts'

const methods = {
  rating: 'by rating',
  entry: 'in order of entry',
  lot: 'by lot',
  present: 'as they stood',
  hand: 'by hand',
}

export const en = {
  refusals: {
    'not-a-round-robin': () => 'That is only possible in a round robin.',
    'alone-in-table': (f: { name: string }) =>
      `${f.name} is alone in a category and has nobody to play. Move them to another category first.`,
    'schedule-too-long': (f: { needed: number; limit: number }) =>
      `This schedule needs ${f.needed} rounds, and the limit is ${f.limit}. Play fewer cycles or split the field.`,
    'schedule-too-large': (f: { boards: number; limit: number }) =>
      `This schedule needs ${f.boards} boards, and the limit is ${f.limit}. Play fewer cycles or split the event.`,
    'schedule-is-complete': () => 'Every round of the schedule has been paired.',
    'table-repeats-a-meeting': (f: { names: Names; round: number }) =>
      `The Berger table would pair ${listOf('en', f.names)} again, who meet in round ${f.round} of the same cycle. ` +
      'Change that round, or pair the next one by hand.',
    'starting-numbers-are-final': () => 'Starting numbers are final once round 1 exists. Unpair the schedule first.',
    'no-present-numbers': () => 'The players have no numbers yet. Choose rating, entry or lot.',
    'order-is-incomplete': () => 'The order must name every player once. Someone may just have changed the list.',
    'swap-in-match-format': () => 'Rounds cannot be swapped in match format: the two games of a match stay together.',
    'swap-needs-two-rounds': () => 'Choose two different rounds.',
    'swap-during-hand-edit': (f: { round: number }) => `Finish or discard the hand edits of round ${f.round} first.`,
    'swap-with-results': (f: { round: number }) =>
      `Round ${f.round} cannot be swapped: it holds a result, a forfeit, a postponed game or a date played.`,
    'swap-with-board-and-bye': (f: { name: string; round: number }) =>
      `${f.name} has both a board and a bye in round ${f.round}. Take the bye back first.`,
    'swap-with-player-missing': (f: { name: string; round: number }) =>
      `${f.name} is in a line-up that would move to round ${f.round}, but cannot play in that round.`,
    'schedule-has-results': (f: { round: number }) =>
      `The schedule cannot be unpaired, because round ${f.round} holds a result or a postponed game.`,
    'no-open-games': (f: { name: string }) => `${f.name} has no game without a result.`,
    'no-open-game-in-round': (f: { name: string; round: number }) =>
      `${f.name} has no game without a result in round ${f.round}.`,
    'forfeit-during-hand-edit': (f: { round: number }) =>
      `Round ${f.round} is being edited by hand. Finish that before entering its forfeit.`,
    'by-hand-needs-one-table': () =>
      'A round is made by hand only in an individual round robin with one table, outside match format.',
  },
  warnings: {
    'round-count-follows-schedule': (f: { from: number; to: number }) =>
      `The schedule has ${counted(f.to, 'round', 'rounds')}, so the round count changes from ${f.from} to ${f.to}.` +
      (f.to > f.from ? ' Give the added rounds their dates in the settings.' : ''),
    'leavers-get-games': (f: { names: Names }) =>
      `The schedule includes ${listOf('en', f.names)}, although no longer taking part. ` +
      'To leave someone out, remove them on the Players page first.',
    'unpairs-the-schedule': (f: { count: number; published: boolean }) =>
      `This removes the whole schedule: ${counted(f.count, 'round', 'rounds')}, byes included. ` +
      `The starting numbers stay.${f.published ? ' Spectators can already see it.' : ''}`,
    'second-meeting-in-cycle': (f: { names: Names; round: number }) =>
      `${listOf('en', f.names)} also meet in round ${f.round}, in the same cycle.`,
    'colour-three-times-running': (f: { name: string; colour: Colour; rounds: readonly number[] }) =>
      `${f.name} has ${f.colour === 'white' ? 'White' : 'Black'} ${f.rounds.length} times running: ` +
      `rounds ${listOf('en', f.rounds)}.`,
    'differs-from-berger-table': (f: { table: string; actual: string }) =>
      `In starting numbers, the Berger table has ${f.table}. This round has ${f.actual}.`,
    'cycle-cannot-be-completed': () =>
      'With its other rounds as they stand, this cycle can no longer give every pair exactly one game.',
    'cycle-is-undecided': () =>
      'It is not known whether this cycle can still give every pair exactly one game: ' +
      'the search reached its limit without finding a way or ruling one out.',
  },
  log: {
    'round-robin-round-opened': (f: { round: number; reason: string }) =>
      `Started to pair round ${f.round} by hand.${f.reason && ` Reason: ${f.reason}`}`,
    'starting-numbers-set': (f: NumbersFacts) =>
      `Set the starting numbers ${methods[f.method]}${f.seed === null ? '' : ` (seed ${f.seed})`}: ` +
      `${numberedNames(f.names)}.`,
    'schedule-paired': (f: { from: number; to: number }) =>
      `Paired ${f.from === f.to ? `round ${f.to}` : `rounds ${f.from} to ${f.to}`} from the Berger tables.`,
    'rounds-swapped': (f: { round: number; other: number; reason: string }) =>
      `Swapped rounds ${f.round} and ${f.other}.${f.reason && ` Reason: ${f.reason}`}`,
    'schedule-unpaired': (f: { count: number }) =>
      `Unpaired the whole schedule: ${counted(f.count, 'round', 'rounds')}.`,
    'games-forfeited': (f: { name: string; rounds: readonly number[] }) =>
      `Entered forfeits for ${f.name} in ${f.rounds.length === 1 ? 'round' : 'rounds'} ${listOf('en', f.rounds)}.`,
  },
}
