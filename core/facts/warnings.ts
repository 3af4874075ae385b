import type { Colour, FideModeExit, Result } from '../model'
import type { SettingName } from '../model/settings-fields'
import type { ErasedGame, GamePoints, NamedPairs } from './details'
import type { Loss } from './losses'

type GeneralWarning = { code: 'leaves-fide-mode'; cause: FideModeExit } | { code: 'leaving-is-permanent' }

type SettingsWarning =
  | { code: 'round-dated-too-early'; round: number; previous: number }
  | { code: 'announced-settings-change'; settings: readonly SettingName[] }
  | { code: 'published-boards-are-renumbered'; rounds: readonly number[]; firstBoard: number }
  | { code: 'sent-games-are-dropped'; count: number; rounds: readonly number[] }

type PlayerWarning =
  | { code: 'another-half-point-bye'; name: string; count: number }
  | { code: 'full-point-bye-is-exceptional'; name: string }

type MoveWarning =
  | { code: 'move-withdraws-paired'; names: readonly string[]; section: string }
  | { code: 'move-shows-full-name'; names: readonly string[]; section: string }
  | { code: 'move-shows-surname'; names: readonly string[]; section: string }
  | { code: 'move-shows-club'; names: readonly string[]; section: string }
  | { code: 'restore-withdraws-moved'; names: readonly string[] }
  | { code: 'restore-strands-moved'; names: readonly string[] }

type PairingWarning =
  | { code: 'too-many-rounds'; roundCount: number; field: number; most: number }
  | { code: 'round-count-does-not-fit'; roundCount: number; needed: number }
  | { code: 'players-sit-out'; round: number; names: readonly string[] }
  | { code: 'provisional-scores'; names: readonly string[] }
  | { code: 'bye-preferences-ignored'; names: readonly string[] }
  | { code: 'most-pairs-are-barred'; round: number }
  | { code: 'no-opponent-left'; round: number; names: readonly string[] }
  | { code: 'round-will-be-impossible'; round: number }
  | { code: 'rematch'; board: number; white: string; black: string; metIn: number }
  | { code: 'forbidden-pair'; board: number; white: string; black: string }
  | { code: 'bye-not-allowed'; name: string; since: number }
  | { code: 'third-colour-in-a-row'; board: number; name: string; colour: Colour }
  | { code: 'colour-difference-too-large'; board: number; name: string; colour: Colour }
  | { code: 'both-colours-wrong'; board: number; white: string; black: string }
  | { code: 'empty-seat'; board: number }
  | { code: 'seated-twice'; name: string }
  | { code: 'left-out'; name: string }
  | { code: 'round-becomes-a-draft'; round: number }
  | { code: 'tournament-becomes-public' }
  | { code: 'position-is-replaced'; position: number; rank: string }

type ResultWarning =
  | { code: 'round-was-sent'; round: number }
  | { code: 'postponed-game-decided'; round: number; board: number; white: string; black: string; result: Result }
  | { code: 'blanks-become-postponed'; round: number; boards: readonly number[] }

type HandEditWarning =
  | { code: 'erases-result'; board: number; result: Result | null }
  | { code: 'pairs-a-leaver'; name: string }
  | { code: 'second-allocated-bye'; names: readonly string[] }
  | { code: 'edits-earlier-round'; round: number }
  | { code: 'edits-sent-round'; round: number }
  | { code: 'records-alteration'; round: number; expected: NamedPairs | null; actual: NamedPairs }
  | { code: 'makes-round-by-hand'; round: number }
  | { code: 'keeping-erases-results'; games: readonly ErasedGame[] }

type RoundRobinWarning =
  | { code: 'round-count-follows-schedule'; from: number; to: number }
  | { code: 'leavers-get-games'; names: readonly string[] }
  | { code: 'unpairs-the-schedule'; count: number; published: boolean }
  | { code: 'second-meeting-in-cycle'; names: readonly string[]; round: number }
  | { code: 'colour-three-times-running'; name: string; colour: Colour; rounds: readonly number[] }
  | { code: 'differs-from-berger-table'; table: string; actual: string }
  | { code: 'cycle-cannot-be-completed' }
  | { code: 'cycle-is-undecided' }

type TeamWarning =
  | { code: 'teams-are-short'; names: readonly string[]; boards: number }
  | { code: 'roster-changes-after-start'; team: string }
  | { code: 'forfeit-overrules-results'; round: number; white: string; black: string }
  | { code: 'match-score-falls-short'; score: GamePoints; boards: number }
  | { code: 'teams-met-before'; round: number; white: string; black: string; metIn: number }
  | { code: 'teams-are-kept-apart'; round: number; white: string; black: string }
  | { code: 'erases-match-results'; round: number; white: string; black: string }

type ReportingWarning =
  | { code: 'report-has-gaps'; count: number; assumedDates?: readonly number[]; losses?: readonly Loss[] }
  | { code: 'no-other-copy-reports' }

type PreviewWarning =
  | { code: 'announced-boards-go'; boards: readonly number[] }
  | { code: 'renumbering-after-announcing'; round: number }
  | { code: 'announcement-hints-at-results'; round: number }

/** Something that the sender of a command must confirm. */
export type Warning =
  | GeneralWarning
  | SettingsWarning
  | PlayerWarning
  | MoveWarning
  | PairingWarning
  | ResultWarning
  | HandEditWarning
  | RoundRobinWarning
  | TeamWarning
  | ReportingWarning
  | PreviewWarning
