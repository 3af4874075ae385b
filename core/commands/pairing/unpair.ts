import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Round, Tournament } from '../../model'
import { roundNumber } from '../../model/fields'
import { hasFixedSchedule, traitsOf } from '../../systems/traits'
import { hasRecord, hasResults, isDecidedAsAWhole } from '../../tournament/boards'
import { type Accepted, accept, defineCommand, following, type Refused, refuse } from '../../tournament/decision'
import { seenPairing } from '../../tournament/expect'
import { isSecondLeg, legsOf } from '../../tournament/legs'
import { withoutNumbers } from '../../tournament/numbers'
import { isPublicRound } from '../../tournament/publication'
import { isSentForRating } from '../../tournament/sent'
import { roundOf } from '../../tournament/update'
import { pairingOptions, pairNextRound } from './pair-round'

/** `results` is how many the sender agreed to lose, so that a late command never takes those entered since. */
export const seenRound = seenPairing.extend({ results: z.int().min(0).optional() })

const expect = seenRound.optional()

/** The tournament with only its first rounds. Requested byes stay, and late entrants are due in the next round. */
export function keepingRounds(before: Tournament, count: number): Tournament {
  const dueNext = <Entrant extends { firstRound: number }>(entrant: Entrant): Entrant =>
    entrant.firstRound > count + 1 ? { ...entrant, firstRound: count + 1 } : entrant
  const tournament: Tournament = {
    ...before,
    rounds: before.rounds.slice(0, count),
    players: before.players.map(dueNext),
    teams: before.teams.map(dueNext),
    reportNotes: before.reportNotes.filter((note) => note.round <= count),
  }
  if (count > 0) return tournament
  const fresh = { ...tournament, lastOfGroupA: null }
  const numbersGo = traitsOf(before.settings).numbersFollowRatings && before.numbering?.origin === 'pairing'
  return numbersGo ? withoutNumbers(fresh) : fresh
}

/** The last paired round, or both legs of the last match. */
export function lastPairing({ settings, rounds }: Tournament): readonly Round[] {
  return rounds.slice(isSecondLeg(settings, rounds.length) ? -legsOf(settings) : -1)
}

/** What unpairing would erase: results, postponements, and matches that were decided as a whole. */
export const resultsLostByUnpairing = (tournament: Tournament): number =>
  lastPairing(tournament).flatMap(({ boards, matches }) => [
    ...boards.filter(hasRecord),
    ...matches.filter(isDecidedAsAWhole),
  ]).length

export function whyNotUnpair(tournament: Tournament, round: number): Refusal | null {
  if (!roundOf(tournament, round)) return { code: 'no-such-round', round }
  const legs = lastPairing(tournament)
  if (!legs.some(({ number }) => number === round)) {
    return { code: 'not-the-last-round', round, last: tournament.rounds.length }
  }
  const sent = legs.find(({ number }) => isSentForRating(tournament, number))
  return sent ? { code: 'sent-round-stays', round: sent.number } : null
}

interface Unpairing {
  readonly round: number
  readonly expect?: z.output<typeof expect>
}

function unpair(tournament: Tournament, command: Unpairing): Accepted | Refused {
  const refusal = whyNotUnpair(tournament, command.round)
  if (refusal) return refuse(refusal)
  const legs = lastPairing(tournament)
  const { expect: seen } = command
  const isRedone = seen && legs.some(({ pairedAt }) => pairedAt !== seen.pairedAt)
  const losesMore = seen?.results !== undefined && resultsLostByUnpairing(tournament) > seen.results
  if (isRedone || losesMore) return refuse({ code: 'stale' })
  const log = legs.map(({ number, boards }) => ({
    kind: 'round-unpaired' as const,
    round: number,
    results: boards.filter(({ result }) => result !== null).length,
  }))
  return accept(keepingRounds(tournament, tournament.rounds.length - legs.length), log, { restorePoint: true })
}

const unpairRound = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('unpair-round'), round: roundNumber, expect }),
  decide: unpair,
})

export function whyNotPairAgain(tournament: Tournament, round: number): Refusal | null {
  if (hasFixedSchedule(tournament.settings)) return { code: 'schedule-is-fixed' }
  const played = lastPairing(tournament).find(hasResults)
  return whyNotUnpair(tournament, round) ?? (played ? { code: 'round-has-results', round: played.number } : null)
}

export const pairAgainWarnings = (tournament: Tournament, round: number): Warning[] =>
  isPublicRound(tournament, roundOf(tournament, round)) ? [{ code: 'round-becomes-a-draft', round }] : []

/** The first half of pairing a round again. */
export function unpairToPairAgain(tournament: Tournament, command: Unpairing): Accepted | Refused {
  const refusal = whyNotPairAgain(tournament, command.round)
  if (refusal) return refuse(refusal)
  const unpaired = unpair(tournament, command)
  if (unpaired.status === 'refused') return unpaired
  return { ...unpaired, warnings: pairAgainWarnings(tournament, unpaired.tournament.rounds.length + 1) }
}

const pairAgain = defineCommand({
  role: 'editor',
  schema: pairingOptions.extend({ type: z.literal('pair-again'), expect }),
  decide(tournament, command, context) {
    const unpaired = unpairToPairAgain(tournament, command)
    if (unpaired.status === 'refused') return unpaired
    const round = unpaired.tournament.rounds.length + 1
    return following(unpaired, pairNextRound(unpaired.tournament, { ...command, round }, context))
  },
})

export const unpairCommands = [unpairRound, pairAgain]
