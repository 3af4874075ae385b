import type { FideModeExit, PairedField, Pairs, PlayerId, Tournament } from '../../model'
import type { Field } from '../../pairing/system'
import { type PairingAnswer, SYSTEMS } from '../../pairing/task'
import type { Refusal } from '../../text'
import { samePairs } from '../boards'
import { type Accepted, accept, awaitPairing, type Context, type Pending, type Refused, refuse } from '../decision'
import { leaveFideMode } from '../fide-mode'
import { drawColour } from '../lots'
import { nameOf } from '../update'
import { plainerFields } from './departures'
import { fieldsFor, readyToPair } from './field'
import { withPairedRounds } from './new-rounds'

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
  version: string,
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
  const paired = withPairedRounds(before, { version, fields }, plans[0]?.field.virtualPoints ?? {}, context)
  const boards = paired.rounds[round - 1]?.boards.length ?? 0
  return accept(departure ? leaveFideMode(paired, departure) : paired, {
    kind: 'round-paired',
    round,
    boards,
    system: before.settings.system,
  })
}

/** Pairs the next round of an individual Swiss or a Keizer ladder, once nothing blocks it. */
export function pairIndividuals(
  before: Tournament,
  name: 'swiss' | 'keizer',
  overriddenByePreferences: readonly PlayerId[],
  context: Context,
): Pending {
  const tournament = readyToPair({ ...before, drawnColour: before.drawnColour ?? drawColour(context.seed) })
  const round = tournament.rounds.length + 1
  const system = SYSTEMS[name]
  const plans = fieldsFor(tournament, round).map((asked): Plan => {
    const field = withoutWishesOf(asked, overriddenByePreferences)
    const plainer = plainerFields(tournament, field)
    return {
      field,
      inputs: [field, ...plainer.map((step) => step.field)].map((each) => system.input(tournament, each)),
      departures: plainer.map(({ without }) => without),
    }
  })
  const size = plans.reduce((sum, { field }) => sum + field.participants.length, 0)
  return awaitPairing({ system: name, round, size, inputs: plans.flatMap(({ inputs }) => inputs) }, (answer) =>
    finishPairing(tournament, plans, answer, system.version, context),
  )
}
