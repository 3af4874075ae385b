import type { PairingSystemName } from '../model'
import { DEFAULT_TIE_BREAKS } from '../model/defaults'
import { TIE_BREAK_NAMES } from './codes'

export type PresetName =
  'buchholz' | 'encounter' | 'rating' | 'progressive' | 'berger' | 'wins' | 'game-points' | 'olympiad'

export interface Preset {
  readonly name: PresetName
  readonly codes: readonly string[]
}

/** C.07 prescribes no list (4.1). These are common ones, each system's default first. */
export const PRESETS: Record<PairingSystemName, readonly Preset[]> = {
  swiss: [
    { name: 'buchholz', codes: DEFAULT_TIE_BREAKS.swiss },
    { name: 'encounter', codes: ['DE', 'BH/C1', 'BH', 'SB', 'WIN'] },
    { name: 'rating', codes: ['ARO/C1', 'BH/C1', 'BH', 'DE', 'WIN'] },
    { name: 'progressive', codes: ['PS', 'BH/C1', 'DE', 'WIN'] },
  ],
  'round-robin': [
    { name: 'encounter', codes: DEFAULT_TIE_BREAKS['round-robin'] },
    { name: 'berger', codes: ['SB', 'DE', 'WIN', 'KS'] },
    { name: 'wins', codes: ['WIN', 'BWG', 'DE', 'SB'] },
  ],
  keizer: [],
  'team-swiss': [
    { name: 'game-points', codes: DEFAULT_TIE_BREAKS['team-swiss'] },
    { name: 'olympiad', codes: ['EMGSB/C1', 'GPTS', 'BH:MP/C1'] },
    { name: 'encounter', codes: ['EDE', 'MPvGP', 'EMMSB'] },
  ],
  'team-round-robin': [
    { name: 'game-points', codes: DEFAULT_TIE_BREAKS['team-round-robin'] },
    { name: 'encounter', codes: ['EDE', 'MPvGP', 'EMMSB'] },
  ],
}

const USUAL_VARIANTS: Record<string, readonly string[]> = { BH: ['BH/C1', 'BH/C2', 'BH/M1'], ARO: ['ARO/C1'] }

/** Every tie-break in its plain form, each followed by the variants that regulations often name. */
export const OFFERED_TIE_BREAKS = TIE_BREAK_NAMES.flatMap((name) => [name, ...(USUAL_VARIANTS[name] ?? [])])
