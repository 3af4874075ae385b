import { conditionsText } from '#locales/conditions'
import type { Language } from '../../locales/languages'
import type { Conditions, Settings } from '../model'
import { birthYearAt, type Unmet } from '../tournament/conditions'

function ratingPhrase({ minRating: min, maxRating: max }: Conditions, language: Language): string | null {
  const words = conditionsText[language].rating
  if (max === null) return min === null ? null : words.from({ min })
  if (min !== null) return words.between({ min, max })
  // Organisers say "under 1800" for a bound of 1799, and "up to 1800" for one of 1800.
  return max % 10 === 9 ? words.under({ limit: max + 1 }) : words.upTo({ max })
}

/** Years of birth leave no doubt about the day on which an age counts, so ages show only while round 1 has no date. */
function agePhrase(
  { minAge, maxAge }: Conditions,
  event: Pick<Settings, 'schedule'>,
  language: Language,
): string | null {
  const { born, age } = conditionsText[language]
  const first = maxAge === null ? null : birthYearAt(maxAge, event)
  const last = minAge === null ? null : birthYearAt(minAge, event)
  if (first !== null && last !== null) return first === last ? born.in({ first }) : born.between({ first, last })
  if (first !== null) return born.from({ first })
  if (last !== null) return born.upTo({ last })
  if (maxAge === null) return minAge === null ? null : age.from({ min: minAge })
  return minAge === null ? age.under({ limit: maxAge + 1 }) : age.between({ min: minAge, max: maxAge })
}

/** "Under 1800, born 2014 or later". Empty if there are no conditions. */
export function conditionsLine(settings: Pick<Settings, 'conditions' | 'schedule'>, language: Language): string {
  const { conditions } = settings
  const line = [
    conditions.unratedOnly && conditionsText[language].unratedOnly,
    ratingPhrase(conditions, language),
    agePhrase(conditions, settings, language),
    conditions.womenOnly && conditionsText[language].womenOnly,
    conditions.menOnly && conditionsText[language].menOnly,
  ]
    .filter(Boolean)
    .join(', ')
  return line.charAt(0).toLocaleUpperCase(language) + line.slice(1)
}

export const describeUnmet = (unmet: Unmet, language: Language): string =>
  conditionsText[language].unmet({ rating: 0, born: 0, ...unmet })
