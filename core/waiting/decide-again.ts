import { type Command, commandSchema } from '../commands'
import { decide } from '../commands/decide'
import type { Tournament } from '../model'
import { awaitsNameChoice } from '../public/children'
import { type Accepted, accept, type Context, type Decision, type Refused, refuse } from '../tournament/decision'
import { isAsPrinted, type PrintedRound } from '../tournament/printed-round'
import { roundOf } from '../tournament/update'
import { type Effect, meansOthers, wasSeen } from './effect'
import { atTheirBoard, insisting, isEdit, merged } from './loosening'
import { notAmong, replacedBetween } from './replaced'

/** A command that was first decided at a desk, on the tournament as the desk had it. */
export interface Waiting {
  readonly command: Command
  readonly effect?: Effect | undefined
}

export const hasBoards = (tournament: Tournament, rounds: readonly PrintedRound[]): boolean =>
  rounds.every((printed) => {
    const round = roundOf(tournament, printed.number)
    return round !== undefined && isAsPrinted(round, printed)
  })

const otherBoards = ([first]: readonly PrintedRound[]): Refused =>
  refuse({ code: 'boards-differ', round: first?.number ?? 1 })

const MOST_TOLD = 5

function ifNothingUnseen(before: Tournament, effect: Effect, decision: Accepted): Accepted | Refused {
  const replaces = notAmong(effect.replaced ?? [], replacedBetween(before, decision.tournament)).slice(0, MOST_TOLD)
  return replaces.length > 0 ? refuse({ code: 'effect-differs', replaces }) : decision
}

function ifAsSeen(before: Tournament, effect: Effect, decision: Accepted | Refused): Accepted | Refused {
  if (decision.status === 'refused' || decision.log.length === 0) return decision
  const { rounds, ids } = effect
  const checked = ifNothingUnseen(before, effect, decision)
  if (rounds) {
    const isAll = decision.tournament.rounds.length <= Math.max(before.rounds.length, rounds.at(-1)?.number ?? 0)
    return isAll && hasBoards(decision.tournament, rounds) ? checked : otherBoards(rounds)
  }
  // Later commands name a new player by the id that the desk gave out, which must not be a colleague's new player.
  const isAsSeen = (!ids || ids.first === before.nextId) && wasSeen(decision.log, effect)
  return isAsSeen || checked.status === 'refused' ? checked : refuse({ code: 'effect-differs' })
}

/** Somebody who has done the same meanwhile, or has changed another field of the same form, is no conflict. */
function unlessCompatible(
  tournament: Tournament,
  command: Command,
  effect: Effect,
  context: Context,
  refused: Refused,
): Decision {
  const { code } = refused.refusal
  if (effect.rounds) {
    if (hasBoards(tournament, effect.rounds)) return accept(tournament, [])
    const isPaired = code !== 'forbidden' && command.type === 'pair-round' && roundOf(tournament, command.round)
    return isPaired ? otherBoards(effect.rounds) : refused
  }
  // Merging passes over the log, which says from which round a newcomer plays.
  const isMergeable = code === 'stale' && isEdit(command) && !effect.ids && !merged(tournament, command).clashes
  // A correction must not build on a steward's result that only happens to equal the one that it corrects.
  const mayBeSame = code === 'board-changed' && !effect.isCorrected
  const loose = (isMergeable || mayBeSame) && commandSchema.safeParse(insisting(tournament, command)).data
  const again = loose && decide(tournament, loose, context)
  if (!again || again.status !== 'accepted' || !(isMergeable || wasSeen(again.log, effect))) return refused
  return ifNothingUnseen(tournament, effect, again) === again ? again : refused
}

function asSeen(tournament: Tournament, given: Command, effect: Effect, context: Context): Decision {
  if (meansOthers(tournament, effect)) return refuse({ code: 'effect-differs' })
  const command = atTheirBoard(tournament, given)
  const decision = decide(tournament, command, context)
  if (decision.status === 'refused') return unlessCompatible(tournament, command, effect, context, decision)
  if (decision.status === 'accepted') return ifAsSeen(tournament, effect, decision)
  return { ...decision, resume: (answer) => ifAsSeen(tournament, effect, decision.resume(answer)) }
}

/**
 * A desk asks before it shows children's names. But one desk may enter children while another makes the event public,
 * so that neither had a reason to ask. The names are then shortened in the same step.
 */
function sheltering(before: Tournament, decision: Accepted, context: Context): Accepted {
  const { tournament } = decision
  const showsMore = before.publishing.visibility === 'private' || tournament.players.length > before.players.length
  if (!showsMore || !awaitsNameChoice(tournament, context.now.slice(0, 10))) return decision
  const short = decide(tournament, { type: 'set-publishing', names: 'initial' }, context)
  return short.status === 'accepted'
    ? { ...decision, tournament: short.tournament, log: [...decision.log, ...short.log] }
    : decision
}

/** Decides a command under all the usual rules. With an effect, it must do nothing that its sender did not see. */
export function decideAgain(tournament: Tournament, { command, effect }: Waiting, context: Context): Decision {
  if (!effect) return decide(tournament, command, context)
  const decision = asSeen(tournament, command, effect, context)
  return decision.status === 'accepted' ? sheltering(tournament, decision, context) : decision
}
