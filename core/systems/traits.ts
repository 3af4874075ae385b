import type { OptionName, PairingSystemName, Round, Settings, Traits } from '../model'
import { dutchTraits } from './dutch/traits'
import { keizerTraits } from './keizer/traits'
import { roundRobinTraits } from './round-robin/traits'
import { teamRoundRobinTraits } from './team-round-robin/traits'
import { teamSwissTraits } from './team-swiss/traits'

const TRAITS: Record<PairingSystemName, Traits> = {
  swiss: dutchTraits,
  'round-robin': roundRobinTraits,
  keizer: keizerTraits,
  'team-swiss': teamSwissTraits,
  'team-round-robin': teamRoundRobinTraits,
}

/** Settings, a round, or anything else that names its system. */
type InSystem = Pick<Settings, 'system'>

export const traitsOf = ({ system }: InSystem): Traits => TRAITS[system]

export const isTeamEvent = (event: InSystem): boolean => traitsOf(event).entrants === 'teams'

export const hasFixedSchedule = (event: InSystem): boolean => traitsOf(event).schedule === 'fixed'

/** Whether a round was made for the missing games of an imported round robin, which the Berger tables could not give. */
export const isBeyondTables = (round: Pick<Round, 'system' | 'origin' | 'tableRound'>): boolean =>
  hasFixedSchedule(round) && round.origin === 'engine' && round.tableRound === null

export const isSwiss = (event: InSystem): boolean => traitsOf(event).swiss

export const hasOption = (event: InSystem, option: OptionName): boolean => traitsOf(event).options.includes(option)

/** Whether these can be absent from a round. In a fixed schedule, whoever does not come forfeits. */
export const takesAbsencesOf = (event: InSystem, entrants: Traits['entrants']): boolean =>
  traitsOf(event).entrants === entrants && !hasFixedSchedule(event)
