import type { Warning } from '../facts/warnings'
import type { Tournament } from '../model'
import { MAX_BOARDS, MAX_PLAYERS } from '../model/limits'
import { solve } from '../systems'
import { whyNotNewBirthDates } from '../tournament/birth-date'
import {
  type Accepted,
  type CommandDefinition,
  type Context,
  type Decision,
  hasRole,
  type Refused,
  refuse,
  unconfirmed,
} from '../tournament/decision'
import { finish } from '../work'
import { COMMANDS, type Command } from '.'

const definitions = new Map<string, CommandDefinition>(
  COMMANDS.map((definition) => [definition.schema.shape.type.value, definition]),
)

function beyondLimits({ players, rounds }: Tournament): Refused | undefined {
  if (players.length > MAX_PLAYERS) return refuse({ code: 'too-many-players', limit: MAX_PLAYERS })
  const boards = rounds.reduce((sum, round) => sum + round.boards.length, 0)
  const isNumberTooHigh = rounds.some((round) => (round.boards.at(-1)?.number ?? 0) > MAX_BOARDS)
  return boards > MAX_BOARDS || isNumberTooHigh ? refuse({ code: 'too-many-boards', limit: MAX_BOARDS }) : undefined
}

/** A desk that was offline may still name a player who has gone to another section. */
function ifMovedAway({ moves }: Tournament, command: Command, refused: Refused): Refused {
  const named = 'player' in command ? command.player : 'team' in command && command.team
  const departure = moves.departures.find(({ id, arrivedAs }) => id === named && arrivedAs)
  if (!departure || !['no-such-player', 'no-such-team'].includes(refused.refusal.code)) return refused
  return refuse({ code: 'has-moved', name: departure.name, section: departure.section })
}

/** Whatever a command does, it stays within the limits, and leaving FIDE mode takes two confirmations and is logged. */
function conclude(
  before: Tournament,
  command: Command,
  { now }: Context,
  decision: Accepted | Refused,
): Accepted | Refused {
  if (decision.status === 'refused') return ifMovedAway(before, command, decision)
  const tooLarge = beyondLimits(decision.tournament)
  if (tooLarge) return tooLarge
  const impossible = whyNotNewBirthDates(before, decision.tournament, now)
  if (impossible) return refuse(impossible)
  const exit = before.fideModeExit ? null : decision.tournament.fideModeExit
  if (!exit) return unconfirmed(decision.warnings, command.confirm) ?? decision
  const warnings: Warning[] = [
    ...decision.warnings,
    { code: 'leaves-fide-mode', cause: exit.cause },
    { code: 'leaving-is-permanent' },
  ]
  return (
    unconfirmed(warnings, command.confirm) ?? {
      ...decision,
      log: [...decision.log, { kind: 'fide-mode-left', ...exit }],
    }
  )
}

/** The one way in which a tournament changes. */
export function decide(tournament: Tournament, command: Command, context: Context): Decision {
  const definition = definitions.get(command.type)
  if (!definition) throw new Error(`No such command: ${command.type}`)
  if (!hasRole(context.role, definition.role)) return refuse({ code: 'forbidden' })
  const decision = definition.decide(tournament, command, context)
  if (decision.status !== 'pending') return conclude(tournament, command, context, decision)
  return (
    unconfirmed(decision.warnings, command.confirm) ?? {
      ...decision,
      resume: (answer) => conclude(tournament, command, context, decision.resume(answer)),
    }
  )
}

/** Decides to the end, computing any pairing on the spot. */
export function decideNow(tournament: Tournament, command: Command, context: Context): Accepted | Refused {
  const decision = decide(tournament, command, context)
  return decision.status === 'pending' ? decision.resume(finish(solve(decision.task))) : decision
}
