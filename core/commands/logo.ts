import { z } from 'zod'
import { logoSchema } from '../model/fields'
import { accept, defineCommand } from '../tournament/decision'

/** In pixels: 250 to the inch at the size that it is printed. */
export const LOGO_SIZE = { width: 300, height: 150 } as const

export const setLogo = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('set-logo'), logo: logoSchema }),
  decide(tournament, { logo }) {
    if (logo === tournament.logo) return accept(tournament, [])
    return accept({ ...tournament, logo }, { kind: 'logo-set', removed: logo === null })
  },
})
