import type { Command, CommandInput } from '../commands'
import { decide } from '../commands/decide'
import type { Tournament } from '../model'
import { type Accepted, accept, type Context, type Decision, type Refused, refuse } from '../tournament/decision'
import { isAsPrinted, type PrintedRound } from '../tournament/printed-round'
import { roundOf } from '../tournament/update'
import { type Effect, meansOthers, wasSeen } from './effect'

/** A command that was first decided at a desk, on the tournament as the desk had it. */
export interface Waiting {
  readonly command: Command
  readonly effect?: Effect | undefined
}

const onSameBoard = <Game extends { expect?: { result?: unknown } | undefined }>(game: Game): Game => {
  const { result: _, ...players } = game.expect ?? {}
  return { ...game, expect: players }
}

/** The command without the old values that it expects, so that it replaces a colleague's. A result keeps its players. */
export function insisting<Given extends CommandInput>(given: Given): Given {
  const command: CommandInput = given
  if (command.type === 'set-result') return { ...given, ...onSameBoard(command) }
  if (command.type === 'set-results') return { ...given, results: command.results.map(onSameBoard) }
  // The schedule on the wall follows the order that the desk saw, whatever the ratings have become.
  if (command.type === 'set-starting-numbers' && command.order) return { ...given, method: 'hand' }
  return command.type === 'edit-player' || command.type === 'update-settings' ? { ...given, expect: undefined } : given
}

export const hasBoards = (tournament: Tournament, rounds: readonly PrintedRound[]): boolean =>
  rounds.every((printed) => {
    const round = roundOf(tournament, printed.number)
    return round !== undefined && isAsPrinted(round, printed)
  })

const otherBoards = ([first]: readonly PrintedRound[]): Refused =>
  refuse({ code: 'boards-differ', round: first?.number ?? 1 })

function ifAsSeen(before: Tournament, effect: Effect, decision: Accepted | Refused): Accepted | Refused {
  if (decision.status === 'refused' || decision.log.length === 0) return decision
  const { rounds, ids } = effect
  if (rounds) {
    const isAll = decision.tournament.rounds.length <= Math.max(before.rounds.length, rounds.at(-1)?.number ?? 0)
    return isAll && hasBoards(decision.tournament, rounds) ? decision : otherBoards(rounds)
  }
  // Later commands name a new player by the id that the desk gave out, which must not be a colleague's new player.
  const hasSameIds = !ids || ids.first === before.nextId
  return hasSameIds && wasSeen(decision.log, effect) ? decision : refuse({ code: 'effect-differs' })
}

/** Somebody who has done the same meanwhile, as a steward with the same result, is no conflict. */
function unlessDone(
  tournament: Tournament,
  command: Command,
  effect: Effect,
  context: Context,
  refused: Refused,
): Decision {
  if (refused.refusal.code === 'forbidden') return refused
  if (effect.rounds) {
    if (hasBoards(tournament, effect.rounds)) return accept(tournament, [])
    const isPaired = command.type === 'pair-round' && roundOf(tournament, command.round)
    return isPaired ? otherBoards(effect.rounds) : refused
  }
  if (!['stale', 'board-changed'].includes(refused.refusal.code)) return refused
  const again = decide(tournament, insisting(command), context)
  return again.status === 'accepted' && wasSeen(again.log, effect) ? again : refused
}

/** Decides a command under all the usual rules. With an effect, it must do nothing that its sender did not see. */
export function decideAgain(tournament: Tournament, { command, effect }: Waiting, context: Context): Decision {
  const decision = decide(tournament, command, context)
  if (!effect) return decision
  if (meansOthers(tournament, effect)) return refuse({ code: 'effect-differs' })
  if (decision.status === 'refused') return unlessDone(tournament, command, effect, context, decision)
  if (decision.status === 'accepted') return ifAsSeen(tournament, effect, decision)
  return { ...decision, resume: (answer) => ifAsSeen(tournament, effect, decision.resume(answer)) }
}
