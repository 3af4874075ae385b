import { z } from 'zod'
import { playerId, teamId } from './fields'
import { list } from './parts'
import { participation } from './player'

export const teamSchema = z.looseObject({
  ...participation,
  id: teamId,
  name: z.string(),
  shortName: z.string(),
  /** In board order; those beyond the number of boards are reserves. */
  roster: list(playerId),
})
