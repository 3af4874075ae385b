import type {
  AbsenceKind,
  FideModeExit,
  LeftBehind,
  Match,
  NameForm,
  PairingSystemName,
  PlayerId,
  PlayerStatus,
  Postponement,
  PublicationLevel,
  Publishing,
  Result,
} from '../model'
import type { PlayerField } from '../model/player-fields'
import type { SettingName } from '../model/settings-fields'
import type {
  EditKind,
  ErasedGame,
  FieldChange,
  MatchExcerpt,
  NamedExcerpt,
  NamedPairs,
  OutOfPlace,
  RestrictionChange,
} from './details'
import type { TournamentFormat } from './files'
import type { PhoneRole } from './phone'
import type { Status } from './status'

type GeneralLogEntry =
  | { kind: 'created'; name: string }
  | { kind: 'restore-point-taken'; name: string }
  | { kind: 'fide-mode-left'; round: number; cause: FideModeExit }

type SettingsLogEntry =
  | { kind: 'settings-changed'; changes: readonly FieldChange<SettingName>[] }
  | { kind: 'round-dates-confirmed'; rounds: readonly number[] }
  | { kind: 'category-saved'; name: string }
  | { kind: 'category-removed'; name: string }
  | ({ kind: 'restriction-changed' } & RestrictionChange)
  | { kind: 'logo-set'; removed: boolean }
  | { kind: 'restored'; takenAt: string }

type PlayerLogEntry =
  | { kind: 'players-added'; count: number; names: readonly string[]; firstRound: number }
  | { kind: 'player-edited'; name: string; changes: readonly FieldChange<PlayerField>[] }
  /** `names` and `changes` go together, and stop short of a large `count`. */
  | {
      kind: 'players-updated'
      count: number
      fields: readonly PlayerField[]
      names: readonly string[]
      changes: readonly (readonly FieldChange<PlayerField>[])[]
    }
  | { kind: 'player-removed'; name: string }
  | { kind: 'absence-set'; name: string; round: number; absence: AbsenceKind | null }
  | { kind: 'status-set'; name: string; status: PlayerStatus }
  | { kind: 'renumbered'; moved: readonly OutOfPlace[] }
  | { kind: 'numbers-exchanged'; names: readonly string[] }
  | { kind: 'numbers-kept'; round: number; names: readonly string[] }

type PairingLogEntry =
  | { kind: 'round-paired'; round: number; boards: number; system: PairingSystemName }
  | { kind: 'round-unpaired'; round: number; results: number }
  | { kind: 'round-published'; round: number; level: PublicationLevel }
  | ({ kind: 'publishing-set' } & Pick<Publishing, 'visibility' | 'newRounds'>)
  /** With `was`, a choice that waited at a desk cannot undo a colleague's later one unseen. */
  | { kind: 'public-names-set'; names: NameForm; was: NameForm }
  | { kind: 'name-order-set'; surnameFirst: boolean }
  | { kind: 'public-clubs-set'; hidden: boolean }
  | { kind: 'position-drawn'; round: number; position: number; rank: string }

type ResultChange = {
  round: number
  board: number
  white: string
  black: string
  from: Result | null
  to: Result | null
}

type ResultLogEntry =
  | ({ kind: 'result-set' } & ResultChange)
  | ({ kind: 'corrected-for-rating' } & ResultChange)
  | ({ kind: 'game-postponed'; round: number; board: number; white: string; black: string } & Postponement)
  | { kind: 'postponement-cancelled'; round: number; board: number; white: string; black: string }
  | { kind: 'game-written-off'; round: number; board: number; white: string; black: string }
  | { kind: 'blanks-postponed'; round: number; boards: readonly number[] }

type HandEditLogEntry =
  | { kind: 'round-edited'; round: number; edit: EditKind; before: NamedExcerpt; after: NamedExcerpt; reason: string }
  | { kind: 'hand-edit-discarded'; round: number }
  | { kind: 'hand-edit-finished'; round: number; unchanged: boolean; reason: string }
  | {
      kind: 'alteration-recorded'
      round: number
      expected: NamedPairs | null
      actual: NamedPairs
      checked: boolean
      reason: string
    }
  | { kind: 'round-opened-by-hand'; round: number; reason: string }
  | { kind: 'boards-kept'; round: number; erased: readonly ErasedGame[] }

type RoundRobinLogEntry =
  | { kind: 'round-robin-round-opened'; round: number; reason: string }
  | {
      kind: 'starting-numbers-set'
      method: 'rating' | 'entry' | 'lot' | 'present' | 'hand'
      seed: number | null
      names: readonly string[]
    }
  /** `beyondTables` if some of the rounds were made for an imported event's missing games. */
  | { kind: 'schedule-paired'; from: number; to: number; beyondTables?: true }
  | { kind: 'rounds-swapped'; round: number; other: number; reason: string }
  | { kind: 'schedule-unpaired'; count: number }
  | { kind: 'games-forfeited'; name: string; rounds: readonly number[] }

type KeizerLogEntry = {
  kind: 'presence-set'
  round: number
  presence: 'here' | 'excused' | 'club-duty' | 'zero'
  name: string | null
  count: number
}

type TeamLogEntry =
  | { kind: 'teams-added'; names: readonly string[] }
  | { kind: 'team-renamed'; from: string; name: string }
  | { kind: 'team-removed'; team: string }
  | { kind: 'roster-set'; names: readonly string[]; team: string }
  | { kind: 'teams-numbered'; names: readonly string[]; byRating: boolean }
  | { kind: 'matches-paired'; round: number; matches: number }
  | { kind: 'line-up-set'; names: readonly string[]; round: number; team: string }
  | { kind: 'match-forfeited'; round: number; white: string; black: string; by: Match['forfeitedBy'] }
  | ({ kind: 'match-score-set'; round: number; white: string; black: string } & Pick<Match, 'score'>)
  | { kind: 'matches-edited'; round: number; before: MatchExcerpt; after: MatchExcerpt; reason: string }

type ReportingLogEntry =
  | { kind: 'report-sent'; receipt: number; rounds: readonly number[]; games: number }
  | { kind: 'declared-reporting' }
  | { kind: 'file-imported'; format: TournamentFormat; playerCount: number; rounds: number }

type PreviewLogEntry =
  | { kind: 'boards-announced'; round: number; count: number; added: readonly number[]; dropped: readonly number[] }
  | { kind: 'announcement-checked'; round: number; uncertain: readonly number[] }
  | { kind: 'announcement-compared'; round: number; count: number; broken: readonly number[] }
  | { kind: 'announcement-withdrawn'; round: number; count: number }
  | { kind: 'announcement-published'; round: number; published: boolean }

type PhoneLogEntry =
  | { kind: 'pass-issued'; holder: string; role: PhoneRole }
  | { kind: 'pass-revoked'; holder: string }
  | { kind: 'entries-confirmed'; count: number }
  | { kind: 'entry-rejected'; round: number; board: number }

type ClubLogEntry =
  | { kind: 'status-changed'; status: Status }
  | { kind: 'moved-to-club'; club: string }
  | { kind: 'moved-out-of-club' }
  | { kind: 'joined-festival'; festival: string }
  | { kind: 'left-festival'; festival: string }
  | { kind: 'settings-copied'; from: string }

type MoveLogEntry =
  | { kind: 'moved-away'; names: readonly string[]; section: string }
  | {
      kind: 'moved-in'
      names: readonly string[]
      section: string
      firstRound: number
      leftBehind: readonly LeftBehind[]
    }
  | { kind: 'move-refused'; names: readonly string[]; section: string; isBack: boolean }
  | { kind: 'stranded-settled'; names: readonly string[]; isBack: boolean }

type RestorePointLogEntry = { kind: 'restore-point-deleted'; name: string }

type Deed =
  | GeneralLogEntry
  | SettingsLogEntry
  | PlayerLogEntry
  | PairingLogEntry
  | ResultLogEntry
  | HandEditLogEntry
  | RoundRobinLogEntry
  | KeizerLogEntry
  | TeamLogEntry
  | ReportingLogEntry
  | PreviewLogEntry
  | PhoneLogEntry
  | ClubLogEntry
  | MoveLogEntry
  | RestorePointLogEntry

/** What a command did. `round` and `players` let the history be filtered. Stored, so kinds and facts only grow. */
export type LogEntry = Deed & { round?: number; players?: readonly PlayerId[] }
