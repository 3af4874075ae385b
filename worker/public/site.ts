import { getCookie, setCookie } from 'hono/cookie'
import { publicText } from '#locales/public'
import { remembered } from '../../core/maps'
import { privacyNoticeSchema } from '../../schema/privacy-notice'
import type { Site } from '../../web/public/visit'
import { logError } from '../base/log'
import { asLanguage, languageOf } from '../http/language'
import { SPECTATOR_ASSETS } from './assets'
import type { PublicContext } from './edge'

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60
const MAX_QUERY_LENGTH = 80

/** `?lang=` switches without a script. The cookie is the one that the organiser's app reads too. */
export function rememberLanguage(c: PublicContext): void {
  const chosen = asLanguage(c.req.query('lang'))
  if (chosen) setCookie(c, 'lang', chosen, { path: '/', maxAge: YEAR_IN_SECONDS, sameSite: 'Lax' })
}

const linkTo = remembered((setting: string | undefined) => {
  const { data } = privacyNoticeSchema.safeParse(setting)
  if (setting && !data) logError('privacy-notice-ignored', {}, new Error('PRIVACY_NOTICE must begin with https://'))
  return data
})

/** Any parameter that is not named is dropped, so that a tracking tag on a shared link does not miss the cache. */
export function siteOf(c: PublicContext, query: readonly string[] = []): Site {
  const language = asLanguage(c.req.query('lang')) ?? asLanguage(getCookie(c, 'lang')) ?? languageOf(c)
  const url = new URL(c.req.url)
  url.search = ''
  for (const name of query) {
    const value = c.req.query(name)?.trim().slice(0, MAX_QUERY_LENGTH)
    if (value) url.searchParams.set(name, value)
  }
  return {
    language,
    text: publicText[language],
    url,
    assets: SPECTATOR_ASSETS,
    privacyNotice: linkTo(c.env.PRIVACY_NOTICE),
  }
}
