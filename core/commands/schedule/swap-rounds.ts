import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Player, Round, Settings, Tournament } from '../../model'
import { reason, roundNumber } from '../../model/fields'
import { tableRoundOf } from '../../systems/berger/tables'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { hasResults, seatedPlayers } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { roundOf, withRound } from '../../tournament/update'

const isAbsentIn = (player: Player, round: number): boolean =>
  player.absences.some((absence) => absence.round === round)

function seatedIn(tournament: Tournament, round: Round): Player[] {
  const seated = new Set(seatedPlayers(round))
  return tournament.players.filter(({ id }) => seated.has(id))
}

/** Why a round's boards must stay where they are, whichever round they would go to. */
export function whyRoundStays(tournament: Tournament, round: Round): Refusal | null {
  if (round.handEdit) return { code: 'swap-during-hand-edit', round: round.number }
  if (hasResults(round)) return { code: 'swap-with-results', round: round.number }
  const withBye = new Set(round.byes.map(({ player }) => player))
  const both = seatedIn(tournament, round).find((player) => withBye.has(player.id) || isAbsentIn(player, round.number))
  return both ? { code: 'swap-with-board-and-bye', name: both.name, round: round.number } : null
}

/** A line-up moves with its match, so everyone in it must be available on the new date. */
function whyLineUpsStay(tournament: Tournament, from: Round, { number: round }: Round): Refusal | null {
  if (!isTeamEvent(tournament.settings)) return null
  const missing = seatedIn(tournament, from).find(
    (player) => player.status !== 'active' || player.firstRound > round || isAbsentIn(player, round),
  )
  return missing ? { code: 'swap-with-player-missing', name: missing.name, round } : null
}

function whyNoSwaps(settings: Settings): Refusal | null {
  if (!hasFixedSchedule(settings)) return { code: 'not-a-round-robin' }
  return settings.matchFormat ? { code: 'swap-in-match-format' } : null
}

export const hasRoundsToSwap = ({ settings, rounds }: Tournament): boolean => rounds.length > 1 && !whyNoSwaps(settings)

export function whyNotSwap(tournament: Tournament, numbers: readonly [number, number]): Refusal | null {
  const never = whyNoSwaps(tournament.settings)
  if (never) return never
  if (numbers[0] === numbers[1]) return { code: 'swap-needs-two-rounds' }
  const [one, other] = numbers.map((number) => roundOf(tournament, number))
  if (!one || !other) return { code: 'no-such-round', round: numbers[one ? 1 : 0] }
  return (
    whyRoundStays(tournament, one) ??
    whyRoundStays(tournament, other) ??
    whyLineUpsStay(tournament, one, other) ??
    whyLineUpsStay(tournament, other, one)
  )
}

export function tableRoundsOf(tournament: Tournament, [one, other]: readonly [number, number]): [number, number] {
  return [roundOf(tournament, one)?.tableRound ?? one, roundOf(tournament, other)?.tableRound ?? other]
}

/** The games and how they came about move. What belongs to the date stays. */
function withGamesOf(round: Round, source: Round, added: Round['reasons']): Round {
  const { number, publication, startPosition } = round
  const reasons = [...source.reasons, ...added]
  return { ...source, number, publication, startPosition, reasons, tableRound: tableRoundOf(source) }
}

export const swapRounds = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('swap-rounds'),
    rounds: z.tuple([roundNumber, roundNumber]),
    /** The `tableRound` of each, as the sender saw it, so that two arbiters making one swap do not undo it. */
    expect: z.tuple([roundNumber, roundNumber]).optional(),
    reason,
  }),
  decide(tournament, command, context) {
    const refusal = whyNotSwap(tournament, command.rounds)
    if (refusal) return refuse(refusal)
    if (command.expect && command.expect.join() !== tableRoundsOf(tournament, command.rounds).join())
      return refuse({ code: 'stale' })
    const [one, other] = tournament.rounds.filter(({ number }) => command.rounds.includes(number)) as [Round, Round]
    const reasons = command.reason ? [{ at: context.now, text: command.reason }] : []
    const swapped = [withGamesOf(one, other, reasons), withGamesOf(other, one, reasons)].reduce(withRound, tournament)
    return accept(
      swapped,
      { kind: 'rounds-swapped', round: one.number, other: other.number, reason: command.reason ?? '' },
      { restorePoint: true },
    )
  },
})
