import { dequal } from 'dequal'
import type { Settings, Team, Tournament } from '../../model'
import type { SettingName } from '../../model/settings-fields'
import { inFideMode } from '../../tournament/fide-mode'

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
const isUnderWay = ({ rounds }: Tournament): boolean => rounds.some(({ origin }) => origin !== 'import')

/** Whether a setting can no longer change at all. Of `team`, this holds only for the boards and their colours. */
export const isFixedSetting = (tournament: Tournament, name: SettingName): boolean =>
  tournament.rounds.length > 0 && name in FIXED_ONCE_PAIRED

/** Whether FIDE mode locks a setting. Outside FIDE mode, such a setting changes after a confirmation. */
export const isLockedSetting = (tournament: Tournament, name: SettingName): boolean =>
  inFideMode(tournament) && isUnderWay(tournament) && name in ANNOUNCED

export const fixedSettingsChanged = (tournament: Tournament, after: Settings): SettingName[] =>
  tournament.rounds.length > 0 ? differing(FIXED_ONCE_PAIRED, tournament.settings, after) : []

export const lockedSettingsChanged = (tournament: Tournament, after: Settings): SettingName[] =>
  isUnderWay(tournament) ? differing(ANNOUNCED, tournament.settings, after) : []

/** Whether the team was there when the event began, or has played since. */
export const rosterIsInUse = (tournament: Tournament, team: Team): boolean =>
  isUnderWay(tournament) && team.firstRound <= tournament.rounds.length

export const rosterIsLocked = (tournament: Tournament, team: Team): boolean =>
  inFideMode(tournament) && rosterIsInUse(tournament, team)
