import { formatResult, type Result } from '../../model'
import { formatPoints, type Points } from '../../model/points'
import { counted } from '../../text/catalogue'
import {
  type AtLine,
  type InRound,
  type OverLimit,
  type SomeLines,
  someNames,
  someOf,
  type TeamScore,
  type TwoLines,
} from './facts'

const lines = (numbers: readonly number[], count = numbers.length): string =>
  `${count === 1 ? 'Line' : 'Lines'} ${someOf(numbers, count)}`

const teamScore = ({ matchPoints, gamePoints }: TeamScore): string =>
  `${formatPoints(matchPoints)} match and ${formatPoints(gamePoints)} game points`

export const en = {
  unnamed: 'Imported tournament',
  headings: {
    rank: 'Rank',
    number: 'No.',
    title: 'Title',
    name: 'Name',
    rating: 'Rating',
    federation: 'Fed.',
    club: 'Club',
    points: 'Points',
    round: 'R',
    line: '#',
    value: 'Value',
    wins: 'Won',
    draws: 'Drawn',
    losses: 'Lost',
    colours: { white: 'w', black: 'b' },
  },
  refusals: {
    'file-too-large': (f: { max: number }) => `The file is larger than ${f.max / 1_000_000} MB.`,
    'not-a-trf': () => 'This is not a TRF file or a Roundcall backup: it has no player lines, which start with 001.',
    'swar-file': () =>
      'This is SWAR’s own save file. Open it in SWAR, export the FIDE report (TRF), and import that file instead.',
    'line-too-long': (f: AtLine) => `Line ${f.line} is too long to be a TRF record.`,
    'columns-shifted': (f: AtLine) =>
      `Line ${f.line}: the player’s fields are not in their columns. Look for a tab, or a name over 33 characters.`,
    'no-starting-rank': (f: AtLine) => `Line ${f.line}: the player has no starting rank in columns 5 to 8.`,
    'unreadable-value': (f: AtLine & { record: string; found: string }) =>
      `Line ${f.line}: “${f.found}” cannot stand at that place in record ${f.record}.`,
    'unreadable-round': (f: AtLine & InRound & { found: string }) =>
      `Line ${f.line}, round ${f.round}: “${f.found}” is not an opponent, a colour and a result in their columns.`,
    'number-used-twice': (f: TwoLines & { number: number }) =>
      `Lines ${f.otherLine} and ${f.line} both have number ${f.number}.`,
    'unknown-number': (f: AtLine & { number: number }) =>
      `Line ${f.line} refers to number ${f.number}, which no player or team in the file has.`,
    'unknown-leaver': (f: { number: number }) => `Number ${f.number} cannot be withdrawn: nobody in the file has it.`,
    'unknown-opponent': (f: AtLine & InRound & { number: number }) =>
      `Line ${f.line}, round ${f.round}: no other player has number ${f.number}. The file may be cut short.`,
    'one-sided-game': (f: TwoLines & InRound) =>
      `Line ${f.line}, round ${f.round}: the opponent on line ${f.otherLine} does not have this game.`,
    'colours-disagree': (f: TwoLines & InRound) =>
      `Lines ${f.line} and ${f.otherLine}, round ${f.round}: one player must have White and the other Black.`,
    'results-disagree': (f: TwoLines & InRound) =>
      `Lines ${f.line} and ${f.otherLine}, round ${f.round}: the two results contradict each other.`,
    'player-in-two-teams': (f: TwoLines & { name: string }) =>
      `${f.name} is listed in a team twice, on lines ${f.otherLine} and ${f.line}.`,
    'game-outside-match': (f: AtLine & InRound) =>
      `Line ${f.line}, round ${f.round}: this does not belong to one match between two teams.`,
    'too-many-players-in-file': (f: OverLimit) => `The file has ${f.count} entries; a tournament takes ${f.max}.`,
    'too-many-games-in-file': (f: OverLimit) => `The file has ${f.count} games; a tournament takes ${f.max}.`,
    'too-many-rounds-in-file': (f: AtLine & { max: number }) =>
      `Line ${f.line} goes past the limit of ${f.max} rounds.`,
    'spreadsheet-not-tournament': () =>
      'This is a spreadsheet or a zip archive. To enter players from a spreadsheet, create a tournament first.',
    'backup-cut-short': () => 'This backup is cut short or damaged. Download it again.',
    'backup-too-new': (f: { version: number }) =>
      `This backup has format version ${f.version}, from a newer Roundcall. Update this one first.`,
    'backup-damaged': (f: { path: string }) => `This backup is damaged, at ${f.path}.`,
    'quote-not-closed': (f: AtLine) => `Line ${f.line}: a quotation mark is out of place or never closed.`,
    'not-a-spreadsheet': () => 'This file cannot be opened as a spreadsheet. Save it as .xlsx or CSV.',
    'not-a-board': (f: AtLine & { found: string }) => `Line ${f.line}: “${f.found}” has no board number.`,
    'board-not-in-round': (f: AtLine & InRound & { board: number }) =>
      `Line ${f.line}: round ${f.round} has no game on board ${f.board}. A bye takes no result.`,
    'board-listed-twice': (f: TwoLines & { board: number }) =>
      `Line ${f.line}: board ${f.board} is also on line ${f.otherLine}.`,
    'board-has-no-game': (f: AtLine & { board: number }) => `Line ${f.line}: board ${f.board} has an empty seat.`,
    'not-a-result': (f: AtLine & { found: string }) =>
      `Line ${f.line}: “${f.found}” is not a result. Write 1-0, 1/2-1/2, 0-1, +/-, -/+ or -/-, ` +
      'in a column formatted as text.',
    'no-results': () => 'No results were found. Each line needs a board number and a result, such as 3,1-0.',
    'no-players': () => 'No players were found. Each needs a row, below the header if there is one.',
    'too-many-records': (f: AtLine & { record: string }) =>
      `Line ${f.line}: the file has more ${f.record} records than any tournament needs.`,
  },
  warnings: {
    'lines-joined': (f: { lines: readonly number[] }) => `${lines(f.lines)}: broken in two, and joined again.`,
    'lines-skipped': (f: SomeLines) => `${lines(f.lines, f.count)}: not a known record, so left out.`,
    'comments-skipped': (f: SomeLines) => `${lines(f.lines, f.count)}: comments, which are not kept.`,
    'value-left-out': (f: AtLine & { found: string }) =>
      `Line ${f.line}: “${f.found}” was not understood and is left out.`,
    'birth-date-impossible': (f: { name: string; birthDate: string }) =>
      `The date of birth of ${f.name}, ${f.birthDate}, cannot be right. Correct it on the Players page.`,
    'name-missing': (f: AtLine) => `Line ${f.line}: the player has no name, and goes by their number.`,
    'record-not-applied': (f: AtLine & { record: string }) =>
      `Line ${f.line}: this record ${f.record} has no counterpart here and is not applied.`,
    'result-assumed': (f: TwoLines & InRound & { result: Result }) =>
      `Lines ${f.line} and ${f.otherLine}, round ${f.round}: the results do not match; ` +
      `read as ${formatResult(f.result)}.`,
    'points-differ': (f: AtLine & { name: string; stated: Points; computed: Points }) =>
      `Line ${f.line}: the file gives ${f.name} ${formatPoints(f.stated)}, but the results add up to ` +
      `${formatPoints(f.computed)}. The results count.`,
    'team-points-differ': (f: AtLine & { name: string; stated: TeamScore; computed: TeamScore }) =>
      `Line ${f.line}: the file gives ${f.name} ${teamScore(f.stated)}, but the results add up to ` +
      `${teamScore(f.computed)}. The results count.`,
    'player-count-differs': (f: { stated: number; found: number }) =>
      `The file announces ${f.stated} players but lists ${f.found}. It may be cut short.`,
    'round-count-assumed': (f: { rounds: number }) =>
      `The file does not say how many rounds are planned. It is set to ${counted(f.rounds, 'round', 'rounds')}.`,
    'round-count-raised': (f: { stated: number; rounds: number }) =>
      `The file holds more rounds than the ${f.stated} it plans. The number is set to ${f.rounds}.`,
    'tie-breaks-assumed': (f: { tieBreaks: readonly string[] }) =>
      `The file names no tie-breaks. They are set to ${f.tieBreaks.join(', ')}.`,
    'tie-breaks-unknown': (f: { tieBreaks: readonly string[] }) =>
      `These tie-breaks are unknown or do not suit this event, and are left out: ${someOf(f.tieBreaks)}.`,
    'score-put-first': () => 'The file ranks by a tie-break before the score. Here the score comes first.',
    'scoring-simplified': () =>
      'The file values some wins, draws or losses differently from others. Here each has one value.',
    'system-replaced': (f: { found: string }) =>
      `The file was paired by ${f.found}. Its rounds are kept; new ones follow FIDE’s current Swiss rules.`,
    'bye-after-the-end': (f: InRound & { name: string }) =>
      `${f.name} has a bye in round ${f.round}, after the last round. It is left out.`,
    'bonus-as-extra-points': (f: { count: number }) =>
      `Bonus or penalty points of ${counted(f.count, 'player', 'players')} are kept as extra points, which count ` +
      'in the standings and for pairing.',
    'name-assumed': (f: { name: string }) => `The file gives the tournament no name. It is called “${f.name}”.`,
    'dates-assumed': (f: { rounds: readonly number[] }) =>
      `The file has no date for ${f.rounds.length === 1 ? 'round' : 'rounds'} ${someOf(f.rounds)}. ` +
      'Check the dates that were filled in.',
    'date-far-ahead': (f: { date: string }) => `The event is dated ${f.date}, which is years ahead. Check the dates.`,
    'may-have-left': (f: InRound & { names: readonly string[]; numbers: readonly number[] }) =>
      `Absent from round ${f.round} but in the next pairing, unless you withdraw them: ${someNames(f.names)}.`,
    'forfeited-to-the-end': (f: InRound & { name: string; number: number; beforeHalfWay: boolean }) =>
      `${f.name} forfeited everything from round ${f.round} on, but is not marked as withdrawn. ` +
      (f.beforeHalfWay
        ? 'If they withdrew, it was before half-way, and their results do not count in the standings (C.05 6.6).'
        : 'Their results count either way.'),
    'games-without-result': (f: InRound & { count: number }) =>
      `Round ${f.round} has ${counted(f.count, 'game', 'games')} without a result.`,
    'round-differs': (f: InRound & { count: number }) =>
      `Round ${f.round} differs on ${counted(f.count, 'board', 'boards')} from what the Dutch rules of 2026 give. ` +
      'It is kept as played.',
    'team-round-differs': (f: InRound & { count: number }) =>
      `Round ${f.round} differs in ${counted(f.count, 'match', 'matches')} from what FIDE’s team rules of 2026 give. ` +
      'It is kept as played.',
    'not-berger-tables': () =>
      'The rounds are not those that the Berger tables give for these starting numbers. They are kept as played.',
    'round-not-legal': (f: InRound) =>
      `Round ${f.round} has no legal pairing under FIDE’s rules of 2026. It is kept as played.`,
    'rounds-not-compared': (f: InRound) =>
      `From round ${f.round} on, the pairings were not compared with the rules: the event is too large for that here.`,
    'text-shortened': (f: { found: string; length: number }) => `“${f.found}…” is cut to ${f.length} characters.`,
    'federation-left-out': (f: { found: string }) =>
      `The federation “${f.found}” is not a three-letter code and is left out.`,
    'deputies-left-out': (f: { max: number }) => `Only the first ${f.max} deputy arbiters are kept.`,
    'copy-is-private': () => 'The original was public. This copy is private until you publish it.',
    'keizer-simplified': () =>
      'A TRF has no Keizer values and no reasons for absence: the default values apply, and every absence counts as ' +
      'without notice. To move a ladder, use a backup.',
  },
}
