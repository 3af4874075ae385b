import { Hono } from 'hono'
import { type Outcome, ok } from '../../core/outcome'
import { type PhoneAnswer, sentPhoneEntrySchema } from '../../schema/contracts/phone'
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
import type { PhoneCall } from '../phone/answer-phone'
import { passByCode } from '../phone/passes'
import { addressesOf, serveBundle } from './assets'
import type { PublicContext, PublicEnv } from './edge'
import { callFestival, callTournament } from './phone-calls'
import { respond } from './respond'
import { rememberLanguage, siteOf } from './site'

const MAX_ENTRY_BYTES = 2_000
const PHONE = `${ENTER_PATH}/:code`

export const phoneRoutes = new Hono<PublicEnv>()

const BUNDLE_PATH = `${ENTER_PATH}/-/phone`
for (const bundle of Object.values(bundles)) serveBundle(phoneRoutes, BUNDLE_PATH, bundle)

type Address = Pick<PhoneCall, 'passId' | 'pass'> & { readonly scopeId: string; readonly isFestival: boolean }

/**
 * Caches which pass a code belongs to, so that the tournament's object can read the pass while it wakes. A code that is
 * cached also keeps working when its network has guessed too often.
 */
const addresses = new MemoryCache<Omit<Address, 'pass'>>(100_000, () => 100)

async function addressOf(c: PublicContext): Promise<Outcome<Address, Failure>> {
  const code = tidyCode(c.req.param('code') ?? '')
  const known = addresses.get(code)
  if (known) return ok(known)
  const guesses = wrongGuesses('phone-code', networkOf(c.req.raw.headers), code)
  const found = await passByCode(database(c.env.DB), code, guesses)
  if (!found.ok) return found
  const { pass, festivalId } = found.value
  const address = { scopeId: pass.tournamentId, isFestival: festivalId !== null, passId: pass.id }
  addresses.set(code, address)
  return ok({ ...address, pass })
}

async function call(c: PublicContext, entry?: PhoneCall['entry']): Promise<Response> {
  c.header('Cache-Control', 'no-store')
  const address = await addressOf(c)
  if (!address.ok) return refuse(c, address.error)
  const { scopeId, isFestival, passId, pass } = address.value
  const round = Number(c.req.query('round')) || undefined
  const section = c.req.query('section')?.slice(0, 100)
  const asked = { passId, pass, round, entry }
  const view = await (isFestival || section
    ? callFestival(c.env, section, asked)
    : callTournament(c.env, scopeId, asked))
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
  const entry = sentPhoneEntrySchema.safeParse(body)
  return entry.success ? call(c, entry.data) : refuse(c, invalidRequest(entry.error, body))
})
