import type { FileRefusal, Misfit } from '../../facts/files'
import { PAIRING_SYSTEMS, type PairingSystemName, type ParticipantId, type Tournament } from '../../model'
import { MAX_BOARDS, MAX_ROUNDS } from '../../model/limits'
import { pairKey } from '../../systems/berger/remaining'
import { hasFixedSchedule, isSwiss, isTeamEvent } from '../../systems/traits'
import { legsOf } from '../../tournament/legs'
import { pairingOf } from '../../tournament/seating'
import { withSettings } from '../../tournament/update'
import { cycleLengthOf, entrantsOf } from '../entrants'
import type { Imported } from '../findings'
import { bergerFit, cyclesShown, withCycles, withoutForfeits } from './round-robin'

function firstRematch(tournament: Tournament): Misfit | undefined {
  const met = new Set<string>()
  const nameOf = (id: ParticipantId): string => entrantsOf(tournament).find((each) => each.id === id)?.name ?? ''
  // The second game of a two-game match is no rematch.
  for (const round of withoutForfeits(tournament).filter((_, index) => index % legsOf(tournament.settings) === 0)) {
    for (const pair of pairingOf(round).pairs) {
      if (met.has(pairKey(pair))) return { reason: 'rematch', names: pair.map(nameOf), round: round.number }
      met.add(pairKey(pair))
    }
  }
  return undefined
}

function whyNoRoundRobin(tournament: Tournament): Misfit | undefined {
  const { settings, rounds } = tournament
  const count = entrantsOf(tournament).length
  const [cycleLength, cycles] = [cycleLengthOf(tournament) * legsOf(settings), cyclesShown(tournament)]
  const boards = cycles * cycleLength * Math.floor(count / 2) * (isTeamEvent(settings) ? settings.team.boards : 1)
  // Return games are in order once the first cycle is over, or if the event plans for them.
  const isPlanned = (cycles - 1) * cycleLength < Math.max(rounds.length, settings.roundCount - cycleLength + 1)
  const isTooLarge = cycles * cycleLength > MAX_ROUNDS || boards > MAX_BOARDS
  if (isTooLarge) return { reason: 'too-large' }
  return isPlanned || bergerFit(withCycles(tournament, cycles)) ? undefined : firstRematch(tournament)
}

function misfitOf(tournament: Tournament, system: PairingSystemName): Misfit | undefined {
  const { settings, rounds, teams } = tournament
  if (system === settings.system) return undefined
  if (isTeamEvent(settings) && !isTeamEvent({ system }) && rounds.length > 0) return { reason: 'team-matches' }
  if (!isTeamEvent(settings) && isTeamEvent({ system }) && (rounds.length > 0 || teams.length < 2)) {
    return { reason: 'no-team-matches' }
  }
  const changed = withSettings(tournament, { system })
  if (hasFixedSchedule({ system })) return whyNoRoundRobin(changed)
  return isSwiss({ system }) ? firstRematch(changed) : undefined
}

/** Why the games of a file cannot have been played under a system. The file's own always fits. */
export function whyNotSystem(tournament: Tournament, system: PairingSystemName): FileRefusal | undefined {
  const misfit = misfitOf(tournament, system)
  return misfit && { code: 'system-does-not-fit', system, ...misfit }
}

export const systemsThatFit = (tournament: Tournament): PairingSystemName[] =>
  PAIRING_SYSTEMS.filter((system) => !misfitOf(tournament, system))

/** A Swiss opens with the upper half against the lower half. */
function opensAsSwiss(tournament: Tournament): boolean {
  const pairs = tournament.rounds[0] ? pairingOf(tournament.rounds[0]).pairs : []
  const paired = new Set(pairs.flat())
  const order = entrantsOf(tournament).flatMap(({ id }) => (paired.has(id) ? id : []))
  const halves = pairs.filter(([one, other]) => Math.abs(order.indexOf(one) - order.indexOf(other)) === pairs.length)
  return halves.length > pairs.length / 2
}

/** In a smaller field, the rounds of a Swiss may fit the tables by chance, and it may plan to have everyone meet. */
const TELLING_SIZE = 7

function showsRoundRobin(tournament: Tournament, { systemDoubt, warnings }: Imported): boolean {
  const { rounds, settings } = tournament
  const order = entrantsOf(tournament).map(({ id }) => id)
  const cycleLength = cycleLengthOf(tournament)
  const fit = bergerFit(withCycles(tournament, cyclesShown(tournament)))
  const followsTables =
    fit?.withColours &&
    order.every((id, at) => id === fit.participants[at]) &&
    fit.tableRounds.every((round, at) => round === at + 1)
  const isLarge = order.length >= TELLING_SIZE
  const mayBeSwiss = opensAsSwiss(tournament)
  if (followsTables && rounds.length > 1) return true
  if (fit && rounds.length > 2 && isLarge && !mayBeSwiss) return true
  if (systemDoubt !== 'unnamed') return false

  const holdsCycles = settings.roundCount % cycleLength === 0
  if (!holdsCycles && !warnings.some(({ code }) => code === 'round-count-assumed')) return false
  if (rounds.length === 0) return holdsCycles && isLarge
  return followsTables || (!mayBeSwiss && (holdsCycles || (rounds.length > 2 && Boolean(fit?.withColours))))
}

/** The system that the file names. If it has no code for one, a round robin where its games or planned rounds show that. */
export function systemShown(read: Imported): PairingSystemName {
  const { tournament, systemDoubt } = read
  const { settings, rounds } = tournament
  const hasBye = rounds.some(({ byes }) => byes.some(({ kind }) => kind === 'pairing-allocated'))
  if (!systemDoubt || !isSwiss(settings) || hasBye || entrantsOf(tournament).length < 3) return settings.system
  const system = PAIRING_SYSTEMS.find(
    (each) => hasFixedSchedule({ system: each }) && isTeamEvent({ system: each }) === isTeamEvent(settings),
  )
  const isShown = system && !misfitOf(tournament, system) && showsRoundRobin(withSettings(tournament, { system }), read)
  return isShown ? system : settings.system
}
