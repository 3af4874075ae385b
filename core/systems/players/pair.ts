import type { Refusal } from '../../facts/refusals'
import type { Bye, FideModeExit, PairedField, Pairs, PlayerId, Tournament } from '../../model'
import { byesFor, playersToPair } from '../../tournament/attendance'
import { samePairs } from '../../tournament/boards'
import {
  type Accepted,
  accept,
  awaitPairing,
  type Context,
  type Pending,
  type Refused,
  refuse,
} from '../../tournament/decision'
import { leaveFideMode } from '../../tournament/fide-mode'
import { withColourDrawn } from '../../tournament/lots'
import type { PairingAnswer } from '../../tournament/pairing-task'
import { nameOf } from '../../tournament/update'
import type { Field } from '../contract/engine'
import type { EmptyRound, PairingChoices } from '../contract/system'
import { readyToPair } from '../swiss/first-round'
import { withPairedRounds } from './new-rounds'
import type { PlayerRules } from './rules'

/** One field's inputs: as the organiser wants it, then each step towards FIDE's rules alone. */
interface Plan {
  readonly field: Field
  readonly inputs: readonly unknown[]
  readonly departures: readonly FideModeExit[]
}

function withoutWishesOf(field: Field, players: readonly PlayerId[]): Field {
  const kept = Object.entries(field.byeWishes).filter(([id]) => !players.includes(id as PlayerId))
  return { ...field, byeWishes: Object.fromEntries(kept) }
}

function noLegalPairing(tournament: Tournament, { field }: Plan, plainest: Pairs | null | undefined): Refusal {
  const { round, participants, byeWishes } = field
  const category = tournament.settings.categories.find(({ id }) => id === field.category)?.name ?? null
  const players = plainest ? participants.filter((id) => byeWishes[id] === 'never') : []
  if (players.length === 0) return { code: 'no-legal-pairing', round, category }
  return { code: 'bye-preferences-block', round, players, names: players.map((id) => nameOf(tournament, id)) }
}

function finishPairing(
  before: Tournament,
  plans: readonly Plan[],
  answer: PairingAnswer,
  { engine, traits }: PlayerRules,
  context: Context,
): Accepted | Refused {
  const waiting = [...answer]
  const fields: PairedField[] = []
  let departure: FideModeExit | undefined
  for (const plan of plans) {
    const steps = waiting.splice(0, plan.inputs.length)
    const [pairs, plainest = null] = [steps[0], steps.at(-1)]
    if (!pairs) return refuse(noLegalPairing(before, plan, plainest))
    const moved = !samePairs(pairs, plainest)
    if (moved) departure ??= plan.departures.find((_, index) => !samePairs(pairs, steps[index + 1] ?? null))
    fields.push({
      category: plan.field.category,
      input: plan.inputs[0],
      answer: pairs,
      ...(moved && { plain: plainest }),
    })
  }
  const round = before.rounds.length + 1
  const virtualPoints = plans[0]?.field.virtualPoints ?? {}
  const paired = withPairedRounds(before, { version: engine.version, fields }, virtualPoints, traits, context)
  const boards = paired.rounds[round - 1]?.boards.length ?? 0
  return accept(departure ? leaveFideMode(paired, departure) : paired, {
    kind: 'round-paired',
    round,
    boards,
    system: before.settings.system,
  })
}

/** Pairs the next round, once nothing blocks it. */
export function pairPlayers(
  rules: PlayerRules,
  before: Tournament,
  context: Context,
  choices: PairingChoices,
): Pending {
  const tournament = readyToPair(withColourDrawn(before, context.seed))
  const round = tournament.rounds.length + 1
  const plans = rules.fieldsFor(tournament, round).map((asked): Plan => {
    const field = withoutWishesOf(asked, choices.overrideByePreferences ?? [])
    const plainer = rules.plainerFields?.(tournament, field) ?? []
    return {
      field,
      inputs: [field, ...plainer.map((step) => step.field)].map((each) => rules.engine.input(tournament, each)),
      departures: plainer.map(({ without }) => without),
    }
  })
  const size = plans.reduce((sum, { field }) => sum + field.participants.length, 0)
  const task = { system: tournament.settings.system, round, size, inputs: plans.flatMap(({ inputs }) => inputs) }
  return awaitPairing(task, (answer) => finishPairing(tournament, plans, answer, rules, context))
}

export function emptyRoundOfPlayers({ traits, engine, fieldsFor }: PlayerRules, before: Tournament): EmptyRound {
  const tournament = readyToPair(before)
  const round = tournament.rounds.length + 1
  const fields = fieldsFor(tournament, round)
  const inputs = fields.map((field) => engine.input(tournament, field))
  const waiting = playersToPair(tournament, round).map(({ id }): Bye => ({ player: id, kind: 'zero' }))
  return {
    tournament,
    task: { system: tournament.settings.system, round, size: waiting.length, inputs },
    parts: { byes: [...waiting, ...byesFor(tournament, round, traits)], virtualPoints: fields[0]?.virtualPoints ?? {} },
  }
}
