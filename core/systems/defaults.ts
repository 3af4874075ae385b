import type { PairingSystemName, Settings, Tournament } from '../model'
import { blankSettings, blankTournament } from '../model/defaults'
import { traitsOf } from './traits'

export const defaultTieBreaks = (system: PairingSystemName): readonly string[] =>
  traitsOf({ system }).tieBreaks[0]?.codes ?? []

export const defaultSettings = (name: string, system: PairingSystemName, roundCount: number): Settings => ({
  ...blankSettings(name, system, roundCount),
  tieBreaks: defaultTieBreaks(system),
})

export function emptyTournament(settings: Settings): Tournament {
  const cause = traitsOf(settings).outsideFideMode
  return { ...blankTournament(settings), fideModeExit: cause && { round: 1, cause } }
}
