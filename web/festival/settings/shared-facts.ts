import type { EventDetails, Information, RoundDate } from '../../../core/model'
import { SETTINGS_DEFAULTS } from '../../../core/model/defaults'
import { roundsWithAssumedDate } from '../../../core/tournament/round-dates'
import { editsOf } from '../../ui'
import type { Shared } from './shared-draft'

export const DETAILS: Shared<EventDetails> = {
  read: ({ settings }) => settings.details,
  blank: (name) => SETTINGS_DEFAULTS.details[name],
  command: ({ settings }, changes) => ({
    type: 'update-settings',
    ...editsOf(settings, { details: { ...settings.details, ...changes } }),
  }),
}

export const INFORMATION: Shared<Information> = {
  read: ({ settings }) => settings.information,
  blank: () => '',
  command: ({ settings }, information) => ({
    type: 'update-settings',
    changes: { information },
    expect: { information: editsOf(settings.information, information).expect },
  }),
}

export const LOGO: Shared<{ logo: string | null }> = {
  read: ({ logo }) => ({ logo }),
  blank: () => null,
  command: (_, { logo = null }) => ({ type: 'set-logo', logo }),
}

/** A schedule cell by cell, as in `{ 'date 1': …, 'time 1': … }`, so that sections can share some and not others. */
export type Times = Partial<Record<`${keyof RoundDate} ${number}` | 'timeZone', string | null>>

export const timesOf = (schedule: readonly RoundDate[]): Times =>
  Object.fromEntries(
    schedule.flatMap(({ date, time }, index) => [
      [`date ${index + 1}`, date],
      [`time ${index + 1}`, time],
    ]),
  )

export const scheduleOf = (times: Times): RoundDate[] =>
  Object.keys(times)
    .filter((name) => name.startsWith('date'))
    .map((_, index) => ({ date: times[`date ${index + 1}`] ?? null, time: times[`time ${index + 1}`] ?? null }))

export const TIMES: Shared<Times> = {
  read: ({ settings }) => ({ timeZone: settings.timeZone, ...timesOf(settings.schedule) }),
  blank: (name) => (name === 'timeZone' ? 'UTC' : null),
  command: ({ settings }, changes) => ({
    type: 'update-settings',
    ...editsOf(settings, {
      timeZone: changes.timeZone ?? settings.timeZone,
      schedule: scheduleOf({ ...timesOf(settings.schedule), ...changes }),
    }),
  }),
  // A section may have had the typed date all along, as an assumed one.
  followUp(tournament, typed) {
    const dates = roundsWithAssumedDate(tournament).flatMap((round) => {
      const date = typed[`date ${round}`]
      return date ? { round, date } : []
    })
    return dates.length > 0 ? { type: 'confirm-round-dates', dates } : undefined
  },
}
