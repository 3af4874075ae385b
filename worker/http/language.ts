import type { Context } from 'hono'
import { accepts } from 'hono/accepts'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../locales/languages'

export const asLanguage = (tag: string | undefined): Language | undefined =>
  LANGUAGES.find((language) => language === tag?.toLowerCase().split('-')[0])

export const languageOf = (c: Context): Language =>
  accepts(c, {
    header: 'Accept-Language',
    supports: [...LANGUAGES],
    default: DEFAULT_LANGUAGE,
    match: (wishes) => wishes.map(({ type, q }) => q > 0 && asLanguage(type)).find(Boolean) || DEFAULT_LANGUAGE,
  }) as Language
