import type { Category, Settings } from '../model'
import { defaultSettings } from '../systems/defaults'

/** With no bounds left, membership is exactly what each public player lists. */
const namedOnly = ({ id, name }: Category): Category => ({
  id,
  name,
  minRating: null,
  maxRating: null,
  minAge: null,
  maxAge: null,
  womenOnly: false,
})

export function publicSettings(settings: Settings): Settings {
  const blank = defaultSettings(settings.name, settings.system, settings.roundCount)
  const { city, federation, chiefArbiter, deputyArbiters, timeControl, fideRated } = settings.details
  return {
    ...blank,
    schedule: settings.schedule.map(({ date, time }) => ({ date, time })),
    timeZone: settings.timeZone,
    details: { ...blank.details, city, federation, chiefArbiter, deputyArbiters, timeControl, fideRated },
    scoring: settings.scoring,
    tieBreaks: settings.tieBreaks,
    rating: settings.rating,
    extraPoints: settings.extraPoints?.counted ? settings.extraPoints : null,
    matchFormat: settings.matchFormat,
    categories: settings.categories.map(namedOnly),
    pairByCategory: settings.pairByCategory,
    chess960: settings.chess960,
    roundRobin: settings.roundRobin,
    keizer: settings.keizer,
    team: settings.team,
  }
}
