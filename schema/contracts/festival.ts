import { z } from 'zod'
import { newSectionSchema } from '../../core/festivals/new-section'
import { firstRepeated } from '../../core/maps'
import { failsAs } from '../../core/model/fields'
import { MAX_SECTIONS } from '../../core/model/limits'
import { sectionLabel, tournamentName } from '../../core/model/settings-fields'
import { ROLES } from '../../core/tournament/decision'
import { clubChoice } from './tournament'

const role = z.enum(ROLES)

const sectionSchema = z.object({ id: z.string().meta({ description: "The tournament's." }), label: z.string(), role })
export type Section = z.infer<typeof sectionSchema>

export const festivalSchema = z
  .object({
    id: z.string(),
    slug: z.string(),
    name: z.string(),
    role: role.nullable().meta({ description: 'The lowest of your roles in its sections; null if you lack one.' }),
    sections: z.array(sectionSchema).meta({ description: 'In order. Only those that you work on, outside the bin.' }),
  })
  .meta({ id: 'Festival' })
export type Festival = z.infer<typeof festivalSchema>

const tournamentId = z.string().max(100)

/** Without a label it gets one from its name. */
export interface Existing {
  readonly id: string
  readonly label?: string
}

const joiningSchema = z
  .union([
    tournamentId.transform((id): Existing => ({ id })),
    z.strictObject({ id: tournamentId, label: sectionLabel }),
    newSectionSchema,
  ])
  .meta({ description: "An existing tournament's id, alone or with a label, or a new section." })
export type Joining = z.output<typeof joiningSchema>

const namesEachOnce = (sections: readonly Joining[]): boolean =>
  !firstRepeated(sections.flatMap((each) => ('id' in each ? each.id : [])))

const joiningList = z.array(joiningSchema).min(1).max(MAX_SECTIONS).refine(namesEachOnce, failsAs('repeated'))

export const newFestivalSchema = z.strictObject({
  name: tournamentName,
  sections: joiningList,
  club: clubChoice.optional().meta({ description: 'For the new sections, if no existing tournament is named.' }),
})

export const moreSectionsSchema = z.strictObject({ sections: joiningList })

export const festivalChangeSchema = z.strictObject({
  name: tournamentName.optional(),
  sections: z
    .array(z.strictObject({ id: tournamentId, label: sectionLabel }))
    .max(MAX_SECTIONS)
    .refine(namesEachOnce, failsAs('repeated'))
    .optional()
    .meta({ description: 'In their new order. Any that are left out follow, unchanged.' }),
})
export type FestivalChange = z.output<typeof festivalChangeSchema>

export const createdFestivalSchema = z.object({ id: z.string(), slug: z.string() })
export type CreatedFestival = z.infer<typeof createdFestivalSchema>
