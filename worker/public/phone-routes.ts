import { Hono } from 'hono'
import { fail, type Outcome, ok } from '../../core/outcome'
import { type PhoneAnswer, phoneEntrySchema } from '../../schema/contracts/phone'
import type { Failure } from '../../schema/problems'
import { invalidRequest } from '../../schema/problems/faults'
import { renderCodeForm, renderPhoneShell } from '../../web/public/pages/phone'
import { ENTER_PATH, enterPath, tidyCode } from '../../web/public/phone/links'
import bundles from '../../web/public/phone/main.tsx?bundles'
import { database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import { sameOrigin, withinSize } from '../http/guards'
import { networkOf, wrongGuesses } from '../http/guesses'
import { refuse } from '../http/refuse'
import { hasRoom, take } from '../http/tallies'
import type { PhoneCall } from '../phone/answer-phone'
import { type PassAddress, passByCode } from '../phone/passes'
import { tournamentObject } from '../tournament/stub'
import { addressesOf, serveBundle } from './assets'
import type { PublicContext, PublicEnv } from './edge'
import { respond } from './respond'
import { rememberLanguage, siteOf } from './site'

const MAX_ENTRY_BYTES = 2_000
const PHONE = `${ENTER_PATH}/:code`

export const phoneRoutes = new Hono<PublicEnv>()

const BUNDLE_PATH = `${ENTER_PATH}/-/phone`
for (const bundle of Object.values(bundles)) serveBundle(phoneRoutes, BUNDLE_PATH, bundle)

/** Caches which pass a code belongs to. The tournament's object still checks on every call that it is valid. */
const addresses = new MemoryCache<PassAddress>(100_000, () => 100)

/**
 * Only wrong codes count towards the limit. Past it a right code is refused too, or guessing could go on. A code that
 * is already cached keeps working.
 */
async function addressOf(c: PublicContext): Promise<Outcome<PassAddress, Failure>> {
  const code = tidyCode(c.req.param('code') ?? '')
  const known = addresses.get(code)
  if (known) return ok(known)
  const db = database(c.env.DB)
  const found = await passByCode(db, code)
  const guesses = wrongGuesses('phone-code', networkOf(c.req.raw.headers), code)
  if (!(await (found ? hasRoom : take)(db, guesses))) return fail({ code: 'phone-too-fast' })
  if (!found) return fail({ code: 'no-such-pass' })
  addresses.set(code, found)
  return ok(found)
}

async function call(c: PublicContext, entry?: PhoneCall['entry']): Promise<Response> {
  c.header('Cache-Control', 'no-store')
  const address = await addressOf(c)
  if (!address.ok) return refuse(c, address.error)
  const { tournamentId, passId } = address.value
  const rate = await c.env.PHONE_LIMIT.limit({ key: `${entry ? 'write' : 'read'} ${passId}` })
  if (!rate.success) return refuse(c, { code: 'phone-too-fast' })
  const round = Number(c.req.query('round')) || undefined
  const view = await tournamentObject(c.env, tournamentId).answerPhone({ passId, round, entry })
  return view.ok ? c.json(view.value satisfies PhoneAnswer) : refuse(c, view.error)
}

phoneRoutes.get(ENTER_PATH, (c) => {
  rememberLanguage(c)
  const code = tidyCode(c.req.query('code') ?? '')
  return code ? c.redirect(enterPath(code)) : respond(c, renderCodeForm(siteOf(c)))
})

phoneRoutes.get(`${ENTER_PATH}/`, (c) => c.redirect(ENTER_PATH))

// The page is the same for any code, so it tells a guesser nothing.
phoneRoutes.get(PHONE, (c) => {
  rememberLanguage(c)
  const site = siteOf(c)
  return respond(c, renderPhoneShell({ ...site, assets: addressesOf(BUNDLE_PATH, bundles[site.language]) }))
})

phoneRoutes.get(`${PHONE}/boards`, (c) => call(c))

phoneRoutes.post(`${PHONE}/results`, sameOrigin, withinSize(MAX_ENTRY_BYTES), async (c) => {
  const body: unknown = await c.req.json().catch(() => undefined)
  const entry = phoneEntrySchema.safeParse(body)
  return entry.success ? call(c, entry.data) : refuse(c, invalidRequest(entry.error, body))
})
