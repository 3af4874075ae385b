import type { z } from 'zod'
import { createTournament, type NewTournament, newTournamentSchema } from '../commands/create'
import type { RoundDate, Tournament } from '../model'
import { MAX_NAME_LENGTH } from '../model/limits'
import { sectionLabel, settingsFields } from '../model/settings-fields'
import { publishingLike } from '../public/children'
import { dayAt } from '../tournament/days'
import type { Context } from '../tournament/decision'
import { cutTo } from './labels'

export const newSectionSchema = newTournamentSchema
  .omit({ name: true })
  .extend({ label: sectionLabel, conditions: settingsFields.shape.conditions.optional() })

export type NewSection = z.output<typeof newSectionSchema>

/** A section's own name stands alone in its rating report, so it holds the festival's too. */
export const sectionName = (festivalName: string, label: string): string =>
  `${cutTo(festivalName, MAX_NAME_LENGTH - label.length - 1)} ${label}`

/** The rounds that both have are played together. Any further one comes no earlier than the last of those. */
function alongside(schedule: readonly RoundDate[], model: readonly RoundDate[]): RoundDate[] {
  const lastDay = model.findLast(({ date }) => date)?.date ?? ''
  return schedule.map(
    (own, index) => model[index] ?? (own.date && own.date < lastDay ? { ...own, date: lastDay } : own),
  )
}

/** The index of the model's round beside which a new section starts, or -1. Half a season in, that is its next evening. */
function firstRoundAlongside({ firstDay }: NewTournament, { settings, rounds }: Tournament, today: string): number {
  if (firstDay) return firstDay === settings.schedule[0]?.date ? 0 : -1
  return rounds.length === 0 ? 0 : settings.schedule.findIndex(({ date }) => date && date >= today)
}

function likeTheOthers(asked: NewTournament, model: Tournament, context: Pick<Context, 'now' | 'seed'>): Tournament {
  const { details, information, timeZone, schedule, rating } = model.settings
  const joinsAt = firstRoundAlongside(asked, model, dayAt(context.now, timeZone))
  const firstDay = asked.firstDay ?? schedule[joinsAt]?.date ?? undefined
  const blank = createTournament({ ...asked, timeZone, firstDay }, context)
  const playsAlongside = joinsAt >= 0
  return {
    ...blank,
    settings: {
      ...blank.settings,
      details,
      information,
      rating,
      schedule: playsAlongside ? alongside(blank.settings.schedule, schedule.slice(joinsAt)) : blank.settings.schedule,
    },
    confirmedDates: playsAlongside
      ? model.confirmedDates.slice(joinsAt, joinsAt + asked.roundCount)
      : blank.confirmedDates,
    logo: model.logo,
    publishing: publishingLike(model),
  }
}

/** It takes the facts that a festival shares from `model`, which is one of its sections. It starts private. */
export function newSection(
  festivalName: string,
  asked: NewSection,
  model: Tournament | undefined,
  context: Pick<Context, 'now' | 'seed'>,
): Tournament {
  const name = sectionName(festivalName, asked.label)
  const made = model ? likeTheOthers({ ...asked, name }, model, context) : createTournament({ ...asked, name }, context)
  return asked.conditions ? { ...made, settings: { ...made.settings, conditions: asked.conditions } } : made
}
