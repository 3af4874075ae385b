import type { PairingSystemName, Result } from '../model'
import type { Points } from '../model/points'
import type { SavedFileRefusal } from './saved-files'
import type { SwarWarning } from './swar'

/** The kinds of file that hold a whole tournament. */
export type TournamentFormat = 'trf' | 'backup' | 'swiss-manager' | 'swar'

interface TeamScore {
  matchPoints: Points
  gamePoints: Points
}

/** Why the games of a file cannot have been played under a system. */
export type Misfit =
  | { reason: 'team-matches' | 'no-team-matches' | 'too-large' }
  | { reason: 'rematch'; names: readonly string[]; round: number }

/** Why a file was not read. Nothing of it is saved. */
export type FileRefusal =
  | SavedFileRefusal
  | { code: 'file-too-large'; max: number }
  | { code: 'not-a-trf' }
  | { code: 'line-too-long'; line: number }
  | { code: 'columns-shifted'; line: number }
  | { code: 'no-starting-rank'; line: number }
  | { code: 'unreadable-value'; line: number; record: string; found: string }
  | { code: 'unreadable-round'; line: number; round: number; found: string }
  | { code: 'number-used-twice'; line: number; otherLine: number; number: number }
  | { code: 'unknown-number'; line: number; number: number }
  | { code: 'unknown-leaver'; number: number }
  | ({ code: 'system-does-not-fit'; system: PairingSystemName } & Misfit)
  | { code: 'unknown-opponent'; line: number; round: number; number: number }
  | { code: 'one-sided-game'; line: number; otherLine: number; round: number }
  | { code: 'colours-disagree'; line: number; otherLine: number; round: number }
  | { code: 'results-disagree'; line: number; otherLine: number; round: number }
  | { code: 'player-in-two-teams'; line: number; otherLine: number; name: string }
  | { code: 'game-outside-match'; line: number; round: number }
  | { code: 'too-many-players-in-file'; count: number; max: number }
  | { code: 'too-many-games-in-file'; count: number; max: number }
  | { code: 'too-many-rounds-in-file'; line: number; max: number }
  | { code: 'spreadsheet-not-tournament' }
  | { code: 'backup-of-festival' }
  | { code: 'not-a-festival-backup' }
  | { code: 'backup-cut-short' }
  | { code: 'backup-too-new'; version: number }
  | { code: 'backup-damaged'; path: string }
  | { code: 'quote-not-closed'; line: number }
  | { code: 'not-a-spreadsheet' }
  | { code: 'document-not-table' }
  | { code: 'office-file-unreadable' }
  | { code: 'workbook-too-large' }
  | { code: 'no-such-sheet'; name: string; sheets: string }
  | { code: 'not-a-board'; line: number; found: string }
  | { code: 'board-not-in-round'; line: number; round: number; board: number }
  | { code: 'board-listed-twice'; line: number; otherLine: number; board: number }
  | { code: 'board-has-no-game'; line: number; board: number }
  | { code: 'not-a-result'; line: number; found: string }
  | { code: 'result-became-date'; line: number; found: string }
  | { code: 'lone-score'; line: number; found: string }
  | { code: 'board-has-other-players'; line: number; board: number }
  | { code: 'results-of-other-round'; other: number; round: number }
  | { code: 'no-results' }
  | { code: 'no-players' }
  | { code: 'too-many-records'; line: number; record: string }

/** Something in a file that was doubted, assumed or left out. Beside a `count`, `lines` holds only the first few. */
export type FileWarning =
  | SwarWarning
  | { code: 'encoding-guessed'; encoding: string }
  | { code: 'lines-joined'; lines: readonly number[] }
  | { code: 'lines-skipped'; count: number; lines: readonly number[] }
  | { code: 'comments-skipped'; count: number; lines: readonly number[] }
  | { code: 'value-left-out'; line: number; found: string }
  | { code: 'birth-date-impossible'; name: string; birthDate: string }
  | { code: 'name-missing'; line: number }
  | { code: 'record-not-applied'; line: number; record: string }
  | { code: 'result-assumed'; line: number; otherLine: number; round: number; result: Result }
  | { code: 'result-unknown'; line: number; otherLine: number; round: number; found: string }
  | { code: 'opponent-struck-out'; number: number; count: number; lines: readonly number[] }
  | { code: 'fide-id-not-a-number'; line: number; name: string; found: string }
  | ({ code: 'team-byes-assumed'; rounds: readonly number[]; names: readonly string[] } & TeamScore)
  | { code: 'round-robin-recognised' }
  /** `numbers` has the file's number of the new number 1, 2, and so on. */
  | { code: 'numbers-fitted'; numbers: readonly number[] }
  | { code: 'schedule-of-its-own'; round: number }
  | { code: 'free-round-unscored' }
  | { code: 'rounds-added'; planned: number; rounds: number }
  | { code: 'points-differ'; line: number; name: string; stated: Points; computed: Points }
  | { code: 'team-points-differ'; line: number; name: string; stated: TeamScore; computed: TeamScore }
  | { code: 'player-count-differs'; stated: number; found: number }
  | { code: 'round-count-assumed'; rounds: number }
  | { code: 'round-count-raised'; stated: number; rounds: number }
  | { code: 'tie-breaks-assumed'; tieBreaks: readonly string[] }
  | { code: 'tie-breaks-unknown'; tieBreaks: readonly string[] }
  | { code: 'scoring-simplified' }
  | { code: 'system-replaced'; found: string }
  | { code: 'bye-after-the-end'; round: number; name: string }
  | { code: 'bonus-as-extra-points'; count: number }
  | { code: 'name-assumed'; name: string }
  | { code: 'dates-assumed'; rounds: readonly number[] }
  | { code: 'date-far-ahead'; date: string }
  | { code: 'may-have-left'; round: number; names: readonly string[]; numbers: readonly number[] }
  | { code: 'forfeited-to-the-end'; round: number; name: string; number: number; beforeHalfWay: boolean }
  | { code: 'games-without-result'; round: number; count: number }
  | { code: 'round-differs'; round: number; count: number }
  | { code: 'team-round-differs'; round: number; count: number }
  | { code: 'not-berger-tables' }
  | { code: 'round-not-legal'; round: number }
  | { code: 'rounds-not-compared'; round: number }
  | { code: 'text-shortened'; found: string; length: number }
  | { code: 'federation-left-out'; found: string }
  | { code: 'deputies-left-out'; max: number }
  | { code: 'player-value-left-out'; name: string; found: string }
  | { code: 'tie-breaks-not-read'; tieBreaks: readonly string[] }
  | { code: 'scoring-not-read' }
  | { code: 'bye-value-doubtful' }
  | { code: 'pairing-options-not-read' }
  | { code: 'baku-recognised' }
  | { code: 'unrated-assumed'; count: number }
  | { code: 'titles-left-out'; titles: readonly string[] }
  | { code: 'time-left-out'; round: number; found: string }
  | { code: 'numbers-left-out' }
  | { code: 'player-unnamed'; number: number }
  | { code: 'categories-left-out'; max: number }
  | { code: 'groups-hidden'; groups: readonly string[] }
  | { code: 'copy-is-private' }
  | { code: 'keizer-simplified' }
