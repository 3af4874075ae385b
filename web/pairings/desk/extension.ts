import type { Component } from 'solid-js'
import type { CommandInput } from '../../../core/commands'
import type { RoundState } from '../../../core/commands/pairing/round-state'
import type { Round, Tournament } from '../../../core/model'
import type { Role } from '../../../core/tournament/decision'
import type { Failure } from '../../api'
import type { Placed } from '../../frame/feature'

/** What is in view on the Pairings page. Its properties are reactive, so read them where they are used. */
export interface Desk {
  readonly id: string
  readonly tournament: Tournament
  /** While the tournament is archived, everyone has an arbiter's role. */
  readonly role: Role
  readonly isArchived: boolean
  /** The number of the round in view, paired or not. */
  readonly number: number
  readonly round: Round | undefined
  readonly state: RoundState
  /** Those that apply to this tournament, in order. */
  readonly extensions: readonly DeskExtension[]
}

/** A dialog is mounted while it is open, and closes by calling `onClose`. */
export type DeskDialog = Component<{ desk: Desk; onClose: () => void }>

/** `wideOnly` hides a lesser button on phones. Use it only for an action that is also in the menu. */
export type DeskAction = { readonly label: string; readonly disabled?: boolean; readonly wideOnly?: boolean } & (
  | { readonly href: string; readonly newTab?: boolean }
  | { readonly run: () => unknown }
  | { readonly Dialog: DeskDialog }
)

export const MENU_GROUPS = ['print', 'round', 'pgn', 'views', 'danger'] as const

export type MenuAction = DeskAction & { readonly group: (typeof MENU_GROUPS)[number] }

export type PairCommand = Extract<CommandInput, { type: 'pair-round' | 'pair-again' }>

/**
 * What a feature or a system adds to the Pairings page: the default export of its `desk.tsx`. Each function runs again
 * whenever what it reads changes.
 */
export interface DeskExtension extends Omit<Placed, 'role'> {
  /** Items of the More menu. */
  menu?(desk: Desk): readonly MenuAction[]
  /** Lesser buttons of the round bar, which has room for three; any others go to the More menu. */
  actions?(desk: Desk): readonly DeskAction[]
  /** Replaces the main button of a round that is not paired. Of several, the last in order wins. */
  pairAction?(desk: Desk): DeskAction | undefined
  /**
   * Asks the arbiter about a refusal to pair, or gives undefined if it has no question about this one. The promise has
   * the command to try next, or null if the arbiter backs out.
   */
  askAbout?(refusal: Failure, command: PairCommand): Promise<PairCommand | null> | undefined
  /** Right below the round bar. */
  readonly Notice?: Component
  /** Drawn in every round, paired or not. */
  readonly Panel?: Component<{ desk: Desk }>
  /** Set if the panel lists who is there for a round that is not paired. The page then leaves that to the panel. */
  readonly takesAttendance?: boolean
  /** Drawn under the number of entrants, while the round is ready to be paired. */
  readonly WhenReady?: Component<{ desk: Desk }>
}

export const takesAttendance = (desk: Desk): boolean => desk.extensions.some((extension) => extension.takesAttendance)
