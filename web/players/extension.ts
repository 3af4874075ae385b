import type { Component } from 'solid-js'
import type { Player, Tournament } from '../../core/model'
import type { Placed } from '../frame/feature'

/** A dialog is mounted while it is open, and closes by calling `onClose`. */
export type PlayerDialog = Component<{ player: Player; onClose: () => void }>

/** An item of a player's menu that opens a dialog. */
export interface PlayerTask {
  readonly label: string
  readonly Dialog: PlayerDialog
}

/** A button of the bar that shows while players are selected. */
export interface SelectionTask {
  readonly label: string
  readonly Dialog: Component<{ players: readonly Player[]; onClose: () => void }>
}

/** What a system or a festival adds to the Players page, for editors. A system's is the default export of its `players.tsx`. */
export interface PlayersExtension extends Omit<Placed, 'role'> {
  tasks?(tournament: Tournament, player: Player): readonly PlayerTask[]
  /** Without any of these, the list has no boxes to tick. */
  selectionTasks?(tournament: Tournament): readonly SelectionTask[]
  /** Drawn above the list. */
  readonly Notice?: Component
}
