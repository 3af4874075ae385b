import { z } from 'zod'
import { failsAs } from '../model/fields'
import { accept, defineCommand } from '../tournament/decision'

/** In pixels: 250 to the inch at the size that it is printed. */
export const LOGO_SIZE = { width: 300, height: 150 } as const

/** Room for any PNG of that size. */
const MAX_LOGO_LENGTH = 250_000

/** Only a PNG, which can hold no script and fetch nothing. */
export const logoSchema = z
  .string()
  .max(MAX_LOGO_LENGTH)
  .regex(/^data:image\/png;base64,iVBORw0KGg[\w+/]+=*$/, failsAs('not-a-png'))
  .nullable()

export const setLogo = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('set-logo'), logo: logoSchema }),
  decide(tournament, { logo }) {
    if (logo === tournament.logo) return accept(tournament, [])
    return accept({ ...tournament, logo }, { kind: 'logo-set', removed: logo === null })
  },
})
