import { dequal } from 'dequal'
import { z } from 'zod'
import type { CommandInput } from '../commands'
import type { LogEntry } from '../facts/log'
import type { Tournament } from '../model'
import { categoryId, playerId, teamId } from '../model/fields'
import { MAX_BOARDS, MAX_ROUNDS } from '../model/limits'
import { restrictionId } from '../model/restriction'
import type { Accepted } from '../tournament/decision'
import { asPrinted, type PrintedRound, printedRoundSchema } from '../tournament/printed-round'
import { everythingNamed } from './changed-hands'
import { isPairing } from './own-boards'
import { replacedBetween } from './replaced'

/**
 * What a command did at the desk. Nothing of it enters the tournament: the server only checks its own decision by it.
 */
export const effectSchema = z.strictObject({
  log: z.array(z.record(z.string(), z.unknown())).max(MAX_BOARDS).meta({ description: 'Its log entries.' }),
  replaced: z
    .array(z.record(z.string(), z.unknown()))
    .max(4 * MAX_BOARDS)
    .optional()
    .meta({ description: 'What it overwrote.' }),
  isCorrected: z.boolean().optional().meta({ description: 'A later command changes this result again.' }),
  ids: z
    .strictObject({ first: z.int(), count: z.int() })
    .optional()
    .meta({ description: 'The numbers in the ids that it gave out.' }),
  newcomers: z
    .array(z.strictObject({ id: z.union([playerId, teamId, categoryId, restrictionId]), name: z.string().max(500) }))
    .max(MAX_BOARDS)
    .optional()
    .meta({ description: 'Whom it means by ids that the server had not confirmed.' }),
  rounds: z
    .array(printedRoundSchema)
    .min(1)
    .max(MAX_ROUNDS)
    .optional()
    .meta({ description: 'The rounds that it paired.' }),
})

export type Effect = z.output<typeof effectSchema>

type Facts = Effect['log'][number]

const LABELS = ['name', 'names', 'white', 'black', 'board']

/** Ids tell who is meant, so a corrected spelling or another board number is no conflict. */
function factsOf(entry: LogEntry): Facts {
  const facts = Object.entries(entry).filter(([fact]) => !(entry.players && LABELS.includes(fact)))
  return JSON.parse(JSON.stringify(Object.fromEntries(facts)))
}

function roundsPaired(before: Tournament, after: Tournament, command: CommandInput): PrintedRound[] | undefined {
  if (!isPairing(command)) return undefined
  if (command.type === 'keep-boards') return command.rounds
  return after.rounds.filter((round, index) => round.pairedAt !== before.rounds[index]?.pairedAt).map(asPrinted)
}

function newcomersIn(naming: unknown, before: Tournament, confirmed: Tournament): Effect['newcomers'] {
  if (before.nextId === confirmed.nextId) return undefined
  const ids = new Set(JSON.stringify(naming).match(/\b[ptcr]\d+\b/g))
  const found = everythingNamed(before).filter(({ id }) => ids.has(id) && Number(id.slice(1)) >= confirmed.nextId)
  return found.length > 0 ? found.map(({ id, name }) => ({ id, name })) : undefined
}

/** A tab can miss a renaming, as when the browser's storage fails. Its command must then not reach a stranger. */
export function meansOthers(tournament: Tournament, { newcomers }: Effect): boolean {
  if (!newcomers) return false
  const meant = new Map(newcomers.map(({ id, name }) => [id, name]))
  return everythingNamed(tournament).some(({ id, name }) => (meant.get(id) ?? name) !== name)
}

/** `confirmed` is the desk's copy of the server's tournament, without the waiting commands. */
export function effectOf(
  before: Tournament,
  command: CommandInput,
  { tournament, log }: Accepted,
  confirmed = before,
): Effect {
  const count = tournament.nextId - before.nextId
  const rounds = roundsPaired(before, tournament, command)
  const newcomers = newcomersIn([command, rounds], before, confirmed)
  const replaced = replacedBetween(before, tournament).map((each) => ({ ...each }))
  return {
    log: log.map(factsOf),
    ...(replaced.length > 0 && { replaced }),
    ...(count > 0 && { ids: { first: before.nextId, count } }),
    ...(newcomers && { newcomers }),
    ...(rounds && { rounds }),
  }
}

/** An entry may have more facts than the desk knew of, since the server can be the newer version. */
const tells = (facts: Facts, seen: Facts): boolean =>
  Object.entries(seen).every(([fact, value]) => dequal(facts[fact], value))

/** Whether the desk saw all of this. It may have seen more, if a colleague has done part of the same work. */
export function wasSeen(log: readonly LogEntry[], { log: seen }: Effect): boolean {
  let next = 0
  return log.map(factsOf).every((facts) => {
    while (next < seen.length && !tells(facts, seen[next] ?? {})) next++
    return next++ < seen.length
  })
}
