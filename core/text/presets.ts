import { presetsText } from '#locales/presets'
import type { Language } from '../../locales/languages'
import type { Conditions } from '../model'
import { NO_CONDITIONS } from '../model/defaults'

export const PRESET_GROUPS = ['youth', 'girls', 'others'] as const

/** A usual category, or the conditions of a usual section. */
export interface Preset {
  readonly name: string
  readonly group: (typeof PRESET_GROUPS)[number]
  readonly conditions: Conditions
}

const YOUTH_AGES = [8, 10, 12, 14, 16, 18]
const SENIOR_AGES = [65, 50]
/** FIDE's championship for girls is that of the juniors. */
const JUNIOR_AGE = 20

/** A junior must not have reached the age by 1 January. */
const under = (age: number): Partial<Conditions> => ({ maxAge: age - 1 })

/** A senior must reach the age by 31 December, and so may be a year short of it on 1 January. */
const senior = (age: number): Partial<Conditions> => ({ minAge: age - 1 })

/** A narrower one comes before any that includes it. */
export function presetsIn(language: Language): Preset[] {
  const { names } = presetsText[language]
  const preset = (name: string, group: Preset['group'], bounds: Partial<Conditions>): Preset => ({
    name,
    group,
    conditions: { ...NO_CONDITIONS, ...bounds },
  })
  return [
    ...YOUTH_AGES.flatMap((age) => [
      preset(names.girlsUnder({ age }), 'girls', { ...under(age), womenOnly: true }),
      preset(names.under({ age }), 'youth', under(age)),
    ]),
    preset(names.girls, 'others', { ...under(JUNIOR_AGE), womenOnly: true }),
    preset(names.women, 'others', { womenOnly: true }),
    ...SENIOR_AGES.map((age) => preset(names.seniors({ age }), 'others', senior(age))),
    preset(names.unrated, 'others', { unratedOnly: true }),
  ]
}
