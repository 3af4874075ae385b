import type { Refusal } from '../../facts/refusals'
import type { Board, Bye, Colour, PlayerId, Round, Tournament } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { isEmptyBoard, pairedPlayers, seatedPlayers } from '../../tournament/boards'
import { pairingCategoryOf } from '../../tournament/categories'
import { byeOf, playersOn, seatOf } from '../../tournament/seating'
import { nameOf, playerOf, withBoard } from '../../tournament/update'
import { allocatesByes, lacksOpponent } from './byes'
import type { Edit } from './edits'

type Edited = Outcome<Round, Refusal>
type Seats = Pick<Board, 'number' | Colour>

/** A board with other people on it is another game, so whatever was on record about the old one goes. */
function withSeats(round: Round, { number, white, black }: Seats): Round {
  const old = round.boards.find((board) => board.number === number)
  if (old?.white === white && old.black === black) return round
  const board: Board = { number, white, black, result: null, ...(old?.category && { category: old.category }) }
  if (old) return withBoard(round, board)
  return { ...round, boards: [...round.boards, board].sort((one, other) => one.number - other.number) }
}

const withoutBye = (round: Round, player: PlayerId): Round => ({
  ...round,
  byes: round.byes.filter((bye) => bye.player !== player),
})

function vacate(round: Round, player: PlayerId): Round {
  const seat = seatOf(round, player)
  return seat ? withSeats(round, { ...seat.board, [seat.colour]: null }) : withoutBye(round, player)
}

function seat(round: Round, player: PlayerId, number: number, colour: Colour): Round {
  const board = round.boards.find((other) => other.number === number) ?? { number, white: null, black: null }
  return withSeats(withoutBye(round, player), { ...board, [colour]: player })
}

function giveBye(round: Round, bye: Bye): Round {
  if (byeOf(round, bye.player)?.kind === bye.kind) return round
  const vacated = vacate(round, bye.player)
  return { ...vacated, byes: [...vacated.byes, bye] }
}

const withoutBoard = (round: Round, number: number): Round => ({
  ...round,
  boards: round.boards.filter((board) => board.number !== number),
})

function reseat(round: Round, boards: readonly Seats[], byes: readonly Bye[]): Edited {
  let next = boards.flatMap(playersOn).reduce(withoutBye, round)
  for (const seats of boards) {
    next = playersOn(seats).length > 0 ? withSeats(next, seats) : withoutBoard(next, seats.number)
  }
  const seated = seatedPlayers(next)
  next = byes.reduce(giveBye, next)
  const placed = new Set([...seated, ...byes.map(({ player }) => player)])
  const once = placed.size === seated.length + byes.length
  return once && seatedPlayers(round).every((id) => placed.has(id)) ? ok(next) : fail({ code: 'reseating-is-uneven' })
}

function editEmptyBoard(round: Round, edit: Extract<Edit, { kind: 'delete-board' | 'hide-board' }>): Edited {
  const found = round.boards.find(({ number }) => number === edit.board)
  if (!found) return fail({ code: 'no-such-board', round: round.number, board: edit.board })
  if (!isEmptyBoard(found)) return fail({ code: 'board-is-not-empty', board: edit.board })
  if (edit.kind === 'delete-board') return ok(withoutBoard(round, edit.board))
  const { hidden = false, ...board } = found
  return ok(hidden === edit.hidden ? round : withBoard(round, edit.hidden ? { ...board, hidden: true } : board))
}

function carryOut(tournament: Tournament, round: Round, edit: Edit): Edited {
  const notSeated = (id: PlayerId): Edited => fail({ code: 'not-on-a-board', name: nameOf(tournament, id) })
  const unlessSeated = (ids: PlayerId[], next: Round): Edited => {
    const id = ids.find((one) => seatOf(round, one))
    return id ? fail({ code: 'already-on-a-board', name: nameOf(tournament, id) }) : ok(next)
  }
  switch (edit.kind) {
    case 'trade-seats': {
      const [one, other] = [seatOf(round, edit.player), seatOf(round, edit.other)]
      if (!one || !other) return notSeated(one ? edit.other : edit.player)
      return ok(
        seat(seat(round, edit.player, other.board.number, other.colour), edit.other, one.board.number, one.colour),
      )
    }
    case 'take-off':
      if (!pairedPlayers(round).includes(edit.player)) return notSeated(edit.player)
      return ok(giveBye(round, { player: edit.player, kind: edit.bye }))
    case 'allocate-bye': {
      const next = giveBye(round, { player: edit.player, kind: 'pairing-allocated' })
      return lacksOpponent(round, edit.player) ? ok(next) : unlessSeated([edit.player], next)
    }
    case 'substitute': {
      const place = seatOf(round, edit.other)
      if (!place) return notSeated(edit.other)
      const vacated = giveBye(round, { player: edit.other, kind: edit.bye })
      return unlessSeated([edit.player], seat(vacated, edit.player, place.board.number, place.colour))
    }
    case 'seat': {
      const board = round.boards.find(({ number }) => number === edit.board)
      if (!board) return fail({ code: 'no-such-board', round: round.number, board: edit.board })
      if (board[edit.colour]) return fail({ code: 'seat-is-taken', board: edit.board })
      return unlessSeated([edit.player], seat(round, edit.player, edit.board, edit.colour))
    }
    case 'new-board': {
      const { white, black, board: number } = edit
      if (white === black) return fail({ code: 'needs-two-players' })
      if (round.boards.some((board) => board.number === number && !isEmptyBoard(board))) {
        return fail({ code: 'board-is-not-empty', board: number })
      }
      return unlessSeated([white, black], seat(seat(round, white, number, 'white'), black, number, 'black'))
    }
    case 'full-point-bye': {
      if (!edit.on && byeOf(round, edit.player)?.kind !== 'full') return ok(round)
      return unlessSeated([edit.player], giveBye(round, { player: edit.player, kind: edit.on ? 'full' : 'zero' }))
    }
    case 'reseat':
      return reseat(round, edit.boards, edit.byes)
    default:
      return editEmptyBoard(round, edit)
  }
}

function playersNamed(edit: Edit): PlayerId[] {
  if (edit.kind === 'reseat') return [...edit.boards.flatMap(playersOn), ...edit.byes.map(({ player }) => player)]
  if (edit.kind === 'new-board') return [edit.white, edit.black]
  if ('other' in edit) return [edit.player, edit.other]
  return 'player' in edit ? [edit.player] : []
}

export function whyNotBye(tournament: Tournament, { player: id, kind }: Bye): Refusal | undefined {
  if (kind === 'pairing-allocated' && !allocatesByes(tournament.settings)) return { code: 'no-bye-in-round-robin' }
  const player = playerOf(tournament, id)
  const barred = kind === 'half' && player && !player.halfPointByeAllowed
  return barred ? { code: 'half-point-bye-not-allowed', name: player.name } : undefined
}

/** Where categories are paired apart, a changed board is listed under the category of whoever sits there first. */
export function inCategory(tournament: Tournament, board: Board): Board {
  const id = board.white ?? board.black
  const player = id && playerOf(tournament, id)
  if (!player) return board
  const { category: _old, ...rest } = board
  const category = pairingCategoryOf(player, tournament.settings)?.id
  return category ? { ...rest, category } : rest
}

/** The round after one edit. Boards and byes that it does not touch keep their identity. */
export function applyEdit(tournament: Tournament, round: Round, edit: Edit): Edited {
  const known = new Set(tournament.players.map(({ id }) => id))
  if (!playersNamed(edit).every((id) => known.has(id))) return fail({ code: 'no-such-player' })
  const edited = carryOut(tournament, round, edit)
  if (!edited.ok) return edited
  const { boards, byes, firstBoard } = edited.value
  if (boards.some(({ number }) => number < firstBoard)) return fail({ code: 'before-first-board', firstBoard })
  const refusal = byes.map((bye) => !round.byes.includes(bye) && whyNotBye(tournament, bye)).find(Boolean)
  if (refusal) return fail(refusal)
  if (!tournament.settings.pairByCategory) return edited
  const sorted = boards.map((board) => (round.boards.includes(board) ? board : inCategory(tournament, board)))
  return ok({ ...edited.value, boards: sorted })
}
