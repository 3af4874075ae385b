import { z } from 'zod'

const MAIL_MODES = ['sent', 'printed', 'no-mail'] as const
export type MailMode = (typeof MAIL_MODES)[number]

export const deliverySchema = z.enum([...MAIL_MODES, 'unconfirmed', 'daily-limit', 'failed']).meta({
  description:
    'Only `sent` is on its way. Otherwise it went to the console (`printed`), the site has no domain to send from ' +
    "(`no-mail`), the sender's address is `unconfirmed`, its `daily-limit` is reached, or sending `failed`.",
})
export type Delivery = z.infer<typeof deliverySchema>

/** What became of a mail that was tried. `unconfirmed` is a reason not to try. */
export type MailOutcome = Exclude<Delivery, 'unconfirmed'>

/** The answer of better-auth's `/request-password-reset`, to which Roundcall adds `delivery`. */
export interface ResetRequested {
  readonly status: true
  readonly delivery: MailOutcome
}

export const emailSchema = z.email().max(254)

export const addressSchema = z.object({
  email: z.string(),
  isConfirmed: z.boolean(),
  linkSentTo: z.string().nullable().meta({ description: 'The address, this one or a new one, whose link is awaited.' }),
  mail: z.enum(MAIL_MODES).meta({ description: 'What this site does with e-mail.' }),
})
export type Address = z.infer<typeof addressSchema>

export const mailedAddressSchema = addressSchema.extend({ delivery: deliverySchema.nullable() })
export type MailedAddress = z.infer<typeof mailedAddressSchema>

export const withPasswordSchema = z.strictObject({ password: z.string().max(200) })

export const addressChangeSchema = withPasswordSchema.extend({ email: emailSchema })

export const confirmationSchema = z.strictObject({ token: z.string().max(100) })
