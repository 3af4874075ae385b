import { z } from 'zod'
import type { KeptDetails } from '../../core/clubs/people'
import { line, visibleLine } from '../../core/model/fields'
import { MAX_PLAYERS } from '../../core/model/limits'
import { detailFields } from '../../core/model/player-fields'
import { ROLES } from '../../core/tournament/decision'
import { deliverySchema, emailSchema } from './account'

const role = z.enum(ROLES)

export const clubDetailsSchema = z.strictObject({ name: visibleLine(100), about: line(500).default('') })
export type ClubDetails = z.output<typeof clubDetailsSchema>

export const clubSchema = z
  .object({ id: z.string(), slug: z.string(), name: z.string(), about: z.string(), role })
  .meta({ id: 'Club' })
export type Club = z.infer<typeof clubSchema>

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable().meta({ description: 'Shown to owners only.' }),
  role,
  isYou: z.boolean(),
})
export type Member = z.infer<typeof memberSchema>

const invitationSchema = z.object({ id: z.string(), role, email: z.string().nullable(), expiresAt: z.iso.datetime() })
export type Invitation = z.infer<typeof invitationSchema>

export const staffSchema = z.object({
  members: z.array(memberSchema),
  invitations: z.array(invitationSchema).meta({ description: 'Those still open. Shown to owners only.' }),
})

const holdingSchema = z.object({
  id: z.string(),
  name: z.string(),
  startDate: z.iso.date().nullable(),
  otherRole: role.nullable().meta({ description: 'Their highest role there besides the one asked about.' }),
  codes: z.array(z.string()).readonly().meta({ description: 'Who holds a valid phone code that they made.' }),
})
export const holdingsSchema = z.object({ tournaments: z.array(holdingSchema) })

export const removalSchema = z.object({
  keep: z.string().optional().meta({
    description: "The club's tournaments and festivals in which their role stays: ids, with commas. It takes an owner.",
  }),
})

export const roleChangeSchema = z.strictObject({ role })

export const newInvitationSchema = z.strictObject({ role, email: emailSchema.optional() })
export type NewInvitation = z.infer<typeof newInvitationSchema>

export const issuedInvitationSchema = invitationSchema.extend({ link: z.url(), delivery: deliverySchema.nullable() })
export type IssuedInvitation = z.infer<typeof issuedInvitationSchema>

/** What someone can have a role in. */
export const SCOPE_KINDS = ['club', 'festival', 'tournament'] as const
export type ScopeKind = (typeof SCOPE_KINDS)[number]

export interface Scope {
  readonly kind: ScopeKind
  readonly id: string
}

/** What an invitation leads to. */
export const offerSchema = z.object({
  kind: z.enum(SCOPE_KINDS),
  id: z.string(),
  name: z.string(),
  role,
  invitedBy: z.string(),
})
export type Offer = z.infer<typeof offerSchema>

const hidden = z.boolean().optional().meta({
  description: 'Hidden in public wherever they are entered from the list. Only a PUT with `false` ends that.',
})

export const personSchema = detailFields.partial().required({ name: true }).extend({ hidden })
export type Person = z.infer<typeof personSchema>

const listedPersonSchema = personSchema.extend({
  id: z.string().max(40).nullish().meta({
    description: 'Whom on the list it updates, or null for someone new. Without it, IDs and the name decide.',
  }),
})
export type ListedPerson = z.infer<typeof listedPersonSchema>

export const peopleSchema = z.strictObject({ players: z.array(listedPersonSchema).min(1).max(MAX_PLAYERS) })

export const clubPlayersSchema = z.object({
  players: z.array(personSchema.required().extend({ id: z.string(), hidden })),
})
export type ClubPlayer = KeptDetails & { readonly id: string }

export const mergedSchema = z.object({ added: z.int(), updated: z.int() })
export type Merged = z.infer<typeof mergedSchema>
