import type { PlayerId, Result } from '../model'
import type { Points } from '../model/points'
import type { SettingName } from '../model/settings-fields'
import type { GamePoints, Hindrance, MissingSetting, OutOfPlace, SettingsConflict, TieBreakProblem } from './details'
import type { PassEnd, PhoneEntryReport } from './phone'
import type { Replaced } from './replaced'
import type { Warning } from './warnings'

type GeneralRefusal =
  | { code: 'forbidden' }
  | { code: 'no-such-round'; round: number }
  | { code: 'no-such-board'; round: number; board: number }
  | { code: 'no-such-player' }
  | { code: 'stale' }
  | { code: 'effect-differs'; replaces?: readonly Replaced[] }
  | { code: 'boards-differ'; round: number }

type SettingsRefusal =
  | { code: 'settings-are-fixed'; settings: readonly SettingName[] }
  | { code: 'locked-in-fide-mode'; settings: readonly SettingName[] }
  | { code: 'fewer-rounds-than-paired'; paired: number }
  | { code: 'settings-conflict'; conflict: SettingsConflict }
  | ({ code: 'unusable-tie-break' } & TieBreakProblem)
  | { code: 'no-such-category' }
  | { code: 'no-such-restriction' }
  | { code: 'categories-are-fixed' }
  | { code: 'category-is-empty'; name: string }
  | { code: 'list-is-full'; limit: number }

type PlayerRefusal =
  | { code: 'born-in-the-future'; name: string; birthDate: string }
  | { code: 'born-too-long-ago'; name: string; birthDate: string }
  | { code: 'too-many-players'; limit: number }
  | { code: 'field-is-closed' }
  | { code: 'player-was-paired'; name: string; round: number }
  | { code: 'beyond-last-round'; round: number; roundCount: number }
  | { code: 'already-paired-in-round'; name: string; round: number }
  | { code: 'half-point-bye-not-allowed'; name: string }
  | { code: 'only-in-a-swiss' }
  | { code: 'numbers-are-final'; round: number }
  | { code: 'ratings-differ'; names: readonly string[] }
  | { code: 'numbers-out-of-place'; round: number; outOfPlace: readonly OutOfPlace[] }

type MoveRefusal =
  | { code: 'paired-cannot-move'; names: readonly string[]; round: number }
  | { code: 'moves-with-team'; name: string; team: string }
  | { code: 'has-moved'; name: string; section: string }
  | { code: 'already-in-section'; names: readonly string[]; section: string }
  | { code: 'section-is-closed'; section: string; cause: 'paired' | 'archived' | 'gone' | 'no-teams' }
  | { code: 'move-under-way' }
  | { code: 'move-was-undone'; section: string }

type PairingRefusal =
  | { code: 'round-already-paired'; round: number }
  | { code: 'round-out-of-order'; round: number; next: number }
  | { code: 'all-rounds-paired'; roundCount: number }
  | { code: 'set-up-incomplete'; missing: readonly MissingSetting[] }
  | { code: 'results-missing'; round: number; boards: readonly number[] }
  | { code: 'hand-edit-open'; round: number }
  | { code: 'round-not-published'; round: number }
  | { code: 'too-few-to-pair'; round: number }
  | { code: 'too-many-boards'; limit: number }
  | { code: 'number-is-shared'; number: number }
  | { code: 'placed-twice'; round: number; name: string }
  | { code: 'no-legal-pairing'; round: number; category: string | null }
  | { code: 'bye-preferences-block'; round: number; names: readonly string[]; players: readonly PlayerId[] }
  | { code: 'not-the-last-round'; round: number; last: number }
  | { code: 'sent-round-stays'; round: number }
  | { code: 'round-has-results'; round: number }
  | { code: 'schedule-is-fixed' }
  | { code: 'not-chess960' }

type ResultRefusal =
  | { code: 'board-changed'; round: number; board: number; white: string; black: string; result: Result | null }
  | { code: 'seat-is-empty'; round: number; board: number }
  | { code: 'match-is-decided'; round: number; board: number }
  | { code: 'round-is-closed'; round: number }
  | { code: 'round-is-still-open'; round: number }
  | { code: 'postponing-is-off' }
  | { code: 'game-has-result'; round: number; board: number }
  | { code: 'game-is-not-postponed'; round: number; board: number }

type HandEditRefusal =
  | { code: 'not-on-a-board'; name: string }
  | { code: 'already-on-a-board'; name: string }
  | { code: 'seat-is-taken'; board: number }
  | { code: 'board-is-not-empty'; board: number }
  | { code: 'before-first-board'; firstBoard: number }
  | { code: 'needs-two-players' }
  | { code: 'reseating-is-uneven' }
  | { code: 'edit-changes-nothing' }
  | { code: 'no-bye-in-round-robin' }
  | { code: 'team-boards-follow-line-ups' }
  | { code: 'no-hand-edit-open'; round: number }
  | { code: 'seats-are-vacant'; boards: readonly number[] }
  | { code: 'round-needs-a-board' }
  | { code: 'too-late-to-discard'; round: number; boards: readonly number[]; matches: readonly number[] }
  | { code: 'legal-pairing-exists'; round: number }

type PrintedBoardsRefusal =
  | { code: 'printed-entrant-is-gone'; round: number }
  | { code: 'printed-entrant-has-moved'; round: number; name: string; section: string }
  | { code: 'printed-player-left-the-team'; name: string; team: string }
  | { code: 'printed-schedule-differs' }
  | { code: 'printed-format-differs' }
  | { code: 'printed-boards-are-unsound'; round: number }

type RoundRobinRefusal =
  | { code: 'not-a-round-robin' }
  | { code: 'alone-in-table'; name: string }
  | { code: 'schedule-too-long'; needed: number; limit: number }
  | { code: 'schedule-too-large'; boards: number; limit: number }
  | { code: 'schedule-is-complete' }
  | { code: 'table-repeats-a-meeting'; names: readonly string[]; round: number }
  | { code: 'starting-numbers-are-final' }
  | { code: 'no-present-numbers' }
  | { code: 'order-is-incomplete' }
  | { code: 'swap-in-match-format' }
  | { code: 'swap-needs-two-rounds' }
  | { code: 'swap-during-hand-edit'; round: number }
  | { code: 'swap-with-results'; round: number }
  | { code: 'swap-with-board-and-bye'; name: string; round: number }
  | { code: 'swap-with-player-missing'; name: string; round: number }
  | { code: 'schedule-has-results'; round: number }
  | { code: 'no-open-games'; name: string }
  | { code: 'no-open-game-in-round'; name: string; round: number }
  | { code: 'forfeit-during-hand-edit'; round: number }
  | { code: 'by-hand-needs-one-table' }

type KeizerRefusal =
  | { code: 'not-a-ladder' }
  | { code: 'presence-after-pairing'; round: number }
  | { code: 'presence-after-season'; round: number; roundCount: number }
  | { code: 'left-the-ladder'; name: string }

type TeamRefusal =
  | { code: 'not-a-team-event' }
  | { code: 'no-such-team' }
  | { code: 'no-such-match'; round: number; match: number }
  | { code: 'team-name-is-taken'; name: string }
  | { code: 'player-has-a-team'; name: string; team: string }
  | { code: 'rosters-are-locked' }
  | { code: 'team-was-paired'; team: string; round: number }
  | { code: 'team-numbers-are-final' }
  | { code: 'absent-team-forfeits' }
  | { code: 'match-has-results'; round: number; white: string; black: string }
  | { code: 'not-on-the-roster'; team: string }
  | { code: 'line-up-is-too-long'; boards: number }
  | { code: 'match-score-is-too-high'; most: Points }
  | { code: 'nobody-scored'; score: GamePoints }
  | { code: 'match-score-is-impossible'; score: GamePoints; boards: number; win: Points; draw: Points }
  | { code: 'player-has-not-left'; name: string }
  | { code: 'team-has-a-match'; team: string }

type ReportingRefusal =
  | { code: 'round-cannot-be-sent'; round: number; hindrance: Hindrance }
  | { code: 'no-games-to-send' }
  | { code: 'not-the-reporting-one' }

type PreviewRefusal =
  | { code: 'preview-needs-a-swiss' }
  | { code: 'preview-needs-a-round' }
  | { code: 'too-many-open-games'; count: number; limit: number }
  | { code: 'preview-outdated' }
  | { code: 'preview-not-ready' }
  | { code: 'not-in-the-preview'; round: number }
  | { code: 'no-fixed-boards'; round: number }
  | { code: 'nothing-announced'; round: number }
  | { code: 'announcement-needs-public-round'; round: number }

type PhoneRefusal =
  | { code: 'no-such-pass' }
  | { code: 'pass-needs-section' }
  | { code: 'pass-ended'; cause?: PassEnd; entries?: readonly PhoneEntryReport[] }
  | { code: 'phone-too-fast' }
  | { code: 'too-many-passes'; limit: number }
  | { code: 'board-not-covered'; board: number }
  | { code: 'round-not-for-phone'; round: number }
  | { code: 'only-blank-boards'; board: number }
  | { code: 'board-being-edited'; board: number }
  | { code: 'only-the-arbiter'; board: number }
  | { code: 'entry-already-checked' }

type ClubRefusal =
  | { code: 'archived' }
  | { code: 'not-in-bin' }
  | { code: 'last-owner' }
  | { code: 'sole-owner-of-club'; club: string }
  | { code: 'club-has-tournaments' }
  | { code: 'in-another-festival'; name: string }
  | { code: 'too-many-sections'; limit: number }
  | { code: 'festival-has-staff' }
  | { code: 'label-taken'; label: string }
  | { code: 'festival-too-large-for-backup' }
  | { code: 'club-list-full'; limit: number }
  | { code: 'invitation-ended' }
  | { code: 'too-many-invitations'; limit: number }
  | { code: 'wrong-password' }
  | { code: 'address-taken' }
  | { code: 'address-link-ended' }
  | { code: 'event-name-needed' }
  | { code: 'wrong-event-name' }
  | { code: 'too-many-event-names'; limit: number }
  | { code: 'too-many-attempts' }

type RestorePointRefusal = { code: 'named-points-are-full'; limit: number; megabytes: number }

/** Why a command changed nothing. */
export type Refusal =
  | GeneralRefusal
  | SettingsRefusal
  | PlayerRefusal
  | MoveRefusal
  | PairingRefusal
  | ResultRefusal
  | HandEditRefusal
  | PrintedBoardsRefusal
  | RoundRobinRefusal
  | KeizerRefusal
  | TeamRefusal
  | ReportingRefusal
  | PreviewRefusal
  | PhoneRefusal
  | ClubRefusal
  | RestorePointRefusal
  | { code: 'needs-confirmation'; warnings: readonly Warning[] }
