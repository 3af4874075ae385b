import { TIE_BREAK_NAMES } from './codes'

const USUAL_VARIANTS: Record<string, readonly string[]> = { BH: ['BH/C1', 'BH/C2', 'BH/M1'], ARO: ['ARO/C1'] }

/** Every tie-break in its plain form, each followed by the variants that regulations often name. */
export const OFFERED_TIE_BREAKS = TIE_BREAK_NAMES.flatMap((name) => [name, ...(USUAL_VARIANTS[name] ?? [])])
