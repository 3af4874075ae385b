import type { Component } from 'solid-js'
import type { Round, Tournament } from '../../../core/model'
import type { Role } from '../../../core/tournament/decision'

/** The round bar's states. `paired` is a draft; `playing` has blank boards. */
export type RoundState = 'blocked' | 'ready' | 'editing' | 'paired' | 'playing' | 'complete'

/** What is in view on the Pairings page. Its fields are reactive, so read them where they are used. */
export interface Desk {
  readonly id: string
  readonly tournament: Tournament
  /** An arbiter's for everyone while the tournament is archived. */
  readonly role: Role
  readonly isArchived: boolean
  /** The number of the round in view, paired or not. */
  readonly number: number
  readonly round: Round | undefined
  readonly state: RoundState
}

/** A dialog is mounted while it is open, and closes by calling `onClose`. */
export type DeskDialog = Component<{ desk: Desk; onClose: () => void }>

/** `wideOnly` keeps a lesser button off a phone's bar, for one that the menu has too. */
export type DeskAction = { readonly label: string; readonly disabled?: boolean; readonly wideOnly?: boolean } & (
  | { readonly href: string; readonly newTab?: boolean }
  | { readonly run: () => unknown }
  | { readonly Dialog: DeskDialog }
)

export const MENU_GROUPS = ['print', 'round', 'pgn', 'views', 'danger'] as const
export type MenuGroup = (typeof MENU_GROUPS)[number]

export type MenuEntry = DeskAction & { readonly group: MenuGroup }

/** The default export of a feature's `desk.tsx`. Each function runs again whenever what it reads changes. */
export interface DeskExtension {
  /** Where its parts stand among those of other features, lowest first. */
  readonly order: number
  /** Entries of the More menu. */
  menu?(desk: Desk): readonly MenuEntry[]
  /** Lesser buttons of the round bar, which has room for three; any others go to the More menu. */
  actions?(desk: Desk): readonly DeskAction[]
  /** Replaces the main button of a round that is not paired. It is disabled while something blocks the round. */
  pairAction?(desk: Desk): DeskAction | undefined
  /** Drawn above the boards of every round, paired or not. */
  readonly Panel?: Component<{ desk: Desk }>
  /** Replaces the board table of a paired round. Return the same component each time. */
  boards?(desk: Desk): Component<{ desk: Desk }> | undefined
}
