import type { HandEditsText } from '#locales/hand-edits'
import { allocatesByes, lacksOpponent } from '../../../core/commands/hand-edits/byes'
import type { Edit } from '../../../core/commands/hand-edits/edits'
import { canRepair } from '../../../core/commands/hand-edits/judges'
import { newBoardFor } from '../../../core/commands/hand-edits/new-board'
import type { Board, Colour, PlayerId, Round, Tournament } from '../../../core/model'
import { isEmptyBoard } from '../../../core/tournament/boards'
import { byeOf, playersOn, seatOf } from '../../../core/tournament/seating'
import type { MenuGroup } from '../../ui'

/** Somewhere in the table that can be pressed: a seat, taken or not, or a player who has none. */
export type Place = { readonly board: Board; readonly colour: Colour } | { readonly player: PlayerId }

export const playerAt = (place: Place): PlayerId | null =>
  'player' in place ? place.player : place.board[place.colour]

/** An edit that waits for a second place. */
export interface FirstStep {
  readonly kind: 'trade-seats' | 'substitute' | 'seat' | 'new-board'
  readonly player: PlayerId
}

export function accepts({ kind, player }: FirstStep, place: Place): boolean {
  const other = playerAt(place)
  if (other === player) return false
  if (kind === 'seat') return other === null
  return other !== null && 'player' in place === (kind === 'new-board')
}

export function completed(
  tournament: Tournament,
  round: Round,
  { kind, player }: FirstStep,
  place: Place,
): Edit | null {
  const other = playerAt(place)
  if (kind === 'seat')
    return 'board' in place ? { kind, player, board: place.board.number, colour: place.colour } : null
  if (!other) return null
  if (kind === 'new-board') return newBoardFor(tournament, round, player, other)
  return kind === 'substitute' ? { kind, player, other, bye: 'zero' } : { kind, player, other }
}

export interface Choices {
  propose(edit: Edit): void
  begin(step: FirstStep): void
  repair(player: PlayerId): void
}

type Labels = HandEditsText['menu']
type Items = MenuGroup['items']

function forEmptyBoard({ number: board, hidden }: Board, t: Labels, { propose }: Choices): Items {
  return [
    { label: t.deleteBoard, onSelect: () => propose({ kind: 'delete-board', board }) },
    { label: hidden ? t.unhide : t.hide, onSelect: () => propose({ kind: 'hide-board', board, hidden: !hidden }) },
  ]
}

function forSeated(player: PlayerId, canGetBye: boolean, t: Labels, { propose, begin }: Choices): Items {
  return [
    { label: t.tradeSeats, onSelect: () => begin({ kind: 'trade-seats', player }) },
    { label: t.takeOff, onSelect: () => propose({ kind: 'take-off', player, bye: 'zero' }) },
    canGetBye && { label: t.turnIntoBye, onSelect: () => propose({ kind: 'allocate-bye', player }) },
  ]
}

function forNotPlaying(round: Round, player: PlayerId, canGetBye: boolean, t: Labels, choices: Choices): Items {
  const { propose, begin } = choices
  const bye = byeOf(round, player)?.kind
  const seats = round.boards.map((board) => playersOn(board).length)
  return [
    { label: t.newBoard, onSelect: () => begin({ kind: 'new-board', player }) },
    { label: t.seatAt, disabled: seats.every((taken) => taken === 2), onSelect: () => begin({ kind: 'seat', player }) },
    { label: t.substitute, disabled: !seats.some(Boolean), onSelect: () => begin({ kind: 'substitute', player }) },
    bye === 'pairing-allocated'
      ? { label: t.takeByeAway, onSelect: () => propose({ kind: 'take-off', player, bye: 'zero' }) }
      : canGetBye && { label: t.allocateBye, onSelect: () => propose({ kind: 'allocate-bye', player }) },
    {
      label: bye === 'full' ? t.fullByeOff : t.fullByeOn,
      onSelect: () => propose({ kind: 'full-point-bye', player, on: bye !== 'full' }),
    },
  ]
}

/** The hand-edit menu of a place; a vacant seat opposite a player has none. */
export function menuAt(tournament: Tournament, round: Round, place: Place, t: Labels, choices: Choices): Items {
  const player = playerAt(place)
  if (!player) return 'board' in place && isEmptyBoard(place.board) ? forEmptyBoard(place.board, t, choices) : []
  const canGetBye = allocatesByes(tournament.settings) && lacksOpponent(round, player)
  const board = seatOf(round, player)?.board
  const isPaired = board !== undefined || byeOf(round, player)?.kind === 'pairing-allocated'
  return [
    ...(board ? forSeated(player, canGetBye, t, choices) : forNotPlaying(round, player, canGetBye, t, choices)),
    canRepair(tournament, round, player) && {
      label: isPaired ? t.noShow : t.latecomer,
      onSelect: () => choices.repair(player),
    },
  ]
}
