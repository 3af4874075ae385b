import { decideNow } from '../commands/decide'
import { findGame } from '../commands/results/find-game'
import type { Tournament } from '../model'
import { isBlank } from '../tournament/boards'
import { type Accepted, accept, type Context, type Refused, refuse } from '../tournament/decision'
import { isBeingEdited, withoutOpenEdit } from '../tournament/open-edit'
import { roundOf } from '../tournament/update'
import { covers, endOf, type Pass, type PhoneEntry } from './pass'
import { roundsOpenTo, startedRounds } from './rounds'
import { standsAsEntered } from './view'

/** The entry with the number that its game has by now, since the boards may have been renumbered while it waited. */
export function atItsBoard<Entry extends PhoneEntry>(tournament: Tournament, entry: Entry, pass?: Pass): Entry {
  const round = startedRounds(tournament).find(({ number }) => number === entry.round)
  const boards = round ? withoutOpenEdit(round).boards : []
  const game = boards.find(({ white, black }) => white === entry.white && black === entry.black)
  return game && (!pass || covers(pass, game.number)) ? { ...entry, board: game.number } : entry
}

/** However long the entry has waited for signal, it applies only to the board exactly as the phone saw it. */
export function enterByPhone(
  tournament: Tournament,
  pass: Pass,
  entry: PhoneEntry,
  context: Omit<Context, 'role'>,
): Accepted | Refused {
  const { round, board, white, black, previous, result } = entry
  const cause = endOf(pass, context.now)
  if (cause) return refuse({ code: 'pass-ended', cause })
  if (!covers(pass, board)) return refuse({ code: 'board-not-covered', board })
  // Checked before the board is looked at, since a refusal about the board names its players.
  const started = startedRounds(tournament).find(({ number }) => number === round)
  if (!started) return refuse({ code: 'round-not-for-phone', round })
  if (isBeingEdited(started, board)) return refuse({ code: 'board-being-edited', board })
  if (standsAsEntered(tournament, entry)) return accept(tournament, [])

  const address = { round, board, expect: { white, black, result: previous } }
  const game = findGame(tournament, address)
  if (!game.ok) return refuse(game.error)
  if (!roundsOpenTo(tournament, pass).includes(started)) return refuse({ code: 'round-not-for-phone', round })
  if (pass.role === 'steward' && !isBlank(game.value.board)) return refuse({ code: 'only-blank-boards', board })
  const decision = decideNow(tournament, { type: 'set-result', ...address, result }, { ...context, role: 'arbiter' })
  const needsTick = decision.status === 'refused' && decision.refusal.code === 'needs-confirmation'
  return needsTick ? refuse({ code: 'only-the-arbiter', board }) : decision
}

/** Puts back what the board read before. A board that has changed again since is left as it is. */
export function rejectEntry(
  tournament: Tournament,
  stored: PhoneEntry,
  confirm: string[],
  context: Context,
): Accepted | Refused {
  const entry = atItsBoard(tournament, stored)
  const { round, board, previous } = entry
  const paired = roundOf(tournament, round)
  if (paired && isBeingEdited(paired, board)) return refuse({ code: 'hand-edit-open', round })
  const rejected = { kind: 'entry-rejected', round, board, players: [entry.white, entry.black] } as const
  if (!standsAsEntered(tournament, entry)) return accept(tournament, rejected)
  const decision = decideNow(tournament, { type: 'set-result', round, board, result: previous, confirm }, context)
  return decision.status === 'refused' ? decision : { ...decision, log: [rejected, ...decision.log] }
}
