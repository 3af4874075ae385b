import { z } from 'zod'
import { MAX_PLAYERS } from '../../core/limits'
import { ROLES } from '../../core/tournament/decision'
import { line, visibleLine } from '../../core/tournament/fields'
import type { PlayerDetails } from '../../core/tournament/model'
import { playerFields } from '../../core/tournament/players/schema'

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
export type Staff = z.infer<typeof staffSchema>

export const roleChangeSchema = z.strictObject({ role })

export const newInvitationSchema = z.strictObject({ role, email: z.email().max(254).optional() })
export type NewInvitation = z.infer<typeof newInvitationSchema>

const delivery = z.enum(['sent', 'printed', 'failed'])
export type Delivery = z.infer<typeof delivery>

export const issuedInvitationSchema = invitationSchema.extend({ link: z.url(), delivery: delivery.nullable() })
export type IssuedInvitation = z.infer<typeof issuedInvitationSchema>

/** What an invitation leads to. */
export const offerSchema = z.object({
  kind: z.enum(['club', 'tournament']),
  id: z.string(),
  name: z.string(),
  role,
  invitedBy: z.string(),
})
export type Offer = z.infer<typeof offerSchema>

export const personSchema = playerFields
  .omit({ halfPointByeAllowed: true, byePreference: true, categories: true, extraPoints: true, fixedTable: true })
  .partial()
  .required({ name: true })
export type Person = z.infer<typeof personSchema>

export const peopleSchema = z.strictObject({ players: z.array(personSchema).min(1).max(MAX_PLAYERS) })

export const clubPlayersSchema = z.object({ players: z.array(personSchema.required().extend({ id: z.string() })) })
export type ClubPlayer = PlayerDetails & { readonly id: string }

export const mergedSchema = z.object({ added: z.int(), updated: z.int() })
export type Merged = z.infer<typeof mergedSchema>
