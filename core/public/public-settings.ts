import type { Category, Settings } from '../model'
import { blankSettings, CATEGORY_DEFAULTS } from '../model/defaults'
import { isShownInPublic } from '../tournament/categories'

/** Spectators get the defaults of these. Any other setting must be passed on below, or this file does not compile. */
type PrivateSetting =
  | 'paidAbsences'
  | 'orderingCriterion'
  | 'initialColour'
  | 'lateEntryNumbers'
  | 'lateEntryHalfPoints'
  | 'postponedGames'
  | 'baku'
  | 'restrictions'
  | 'byePreferences'

/** With no bounds left, membership is exactly what each public player lists. */
const namedOnly = ({ id, name }: Category): Category => ({ id, name, ...CATEGORY_DEFAULTS })

export function publicSettings(settings: Settings): Settings {
  const { name, system, roundCount } = settings
  const blank = blankSettings(name, system, roundCount)
  const { city, federation, chiefArbiter, deputyArbiters, timeControl, fideRated } = settings.details
  const shown: Omit<Settings, PrivateSetting> = {
    name,
    system,
    roundCount,
    schedule: settings.schedule.map(({ date, time }) => ({ date, time })),
    timeZone: settings.timeZone,
    details: { ...blank.details, city, federation, chiefArbiter, deputyArbiters, timeControl, fideRated },
    information: settings.information,
    scoring: settings.scoring,
    tieBreaks: settings.tieBreaks,
    rating: settings.rating,
    extraPoints: settings.extraPoints?.counted ? settings.extraPoints : null,
    matchFormat: settings.matchFormat,
    conditions: settings.conditions,
    categories: settings.categories.filter((category) => isShownInPublic(category, settings)).map(namedOnly),
    pairByCategory: settings.pairByCategory,
    chess960: settings.chess960,
    firstBoard: settings.firstBoard,
    roundRobin: settings.roundRobin,
    keizer: settings.keizer,
    team: settings.team,
  }
  return { ...blank, ...shown }
}
