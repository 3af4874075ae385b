import { dequal } from 'dequal'
import type { Settings, Team, Tournament } from '../../model'
import type { SettingName } from '../../model/settings-fields'

type Parts = Partial<Record<SettingName, (settings: Settings) => unknown>>

const whole =
  (name: SettingName) =>
  (settings: Settings): unknown =>
    settings[name]

/** The rounds already paired only make sense under these. */
const FIXED_ONCE_PAIRED: Parts = {
  system: whole('system'),
  matchFormat: whole('matchFormat'),
  pairByCategory: whole('pairByCategory'),
  team: ({ team }) => [team.boards, team.boardColours],
}

/** These were announced before the start (C.04.1 1 and 3, C.04.2 1.2, C.07 4.1). */
const ANNOUNCED: Parts = {
  roundCount: whole('roundCount'),
  roundRobin: whole('roundRobin'),
  scoring: whole('scoring'),
  paidAbsences: whole('paidAbsences'),
  baku: whole('baku'),
  tieBreaks: whole('tieBreaks'),
  team: whole('team'),
}

const namesIn = (parts: Parts): SettingName[] => Object.keys(parts) as SettingName[]

const differing = (parts: Parts, before: Settings, after: Settings): SettingName[] =>
  namesIn(parts).filter((name) => !dequal(parts[name]?.(before), parts[name]?.(after)))

/** An import locks nothing until a round is paired here, since the file may have left settings to be guessed. */
export const isUnderWay = ({ rounds }: Tournament): boolean => rounds.some(({ origin }) => origin !== 'import')

/** Settings that can no longer change at all. Of `team`, only the boards and their colours. */
export const fixedSettings = (tournament: Tournament): SettingName[] =>
  tournament.rounds.length > 0 ? namesIn(FIXED_ONCE_PAIRED) : []

/** Settings that FIDE mode locks, and that outside it change only after a confirmation. */
export const lockedSettings = (tournament: Tournament): SettingName[] =>
  isUnderWay(tournament) ? namesIn(ANNOUNCED) : []

export const fixedSettingsChanged = (tournament: Tournament, after: Settings): SettingName[] =>
  tournament.rounds.length > 0 ? differing(FIXED_ONCE_PAIRED, tournament.settings, after) : []

export const lockedSettingsChanged = (tournament: Tournament, after: Settings): SettingName[] =>
  isUnderWay(tournament) ? differing(ANNOUNCED, tournament.settings, after) : []

/** FIDE mode locks the rosters of the teams that were there when the event began, or have played since. */
export const rosterIsLocked = (tournament: Tournament, team: Team): boolean =>
  isUnderWay(tournament) && team.firstRound <= tournament.rounds.length
