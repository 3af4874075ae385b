import { tz } from '@date-fns/tz'
import { format, type Locale, parseISO } from 'date-fns'
import { az } from 'date-fns/locale/az'
import { enGB } from 'date-fns/locale/en-GB'
import { nl } from 'date-fns/locale/nl'
import type { Catalogue, Language } from '../../locales/languages'

/** Chromium's own Intl data has no Azerbaijani month names. */
const LOCALES: Catalogue<Locale> = { en: enGB, nl, az }

const write = (iso: string, pattern: string, language: Language, timeZone?: string): string =>
  format(parseISO(iso), pattern, { locale: LOCALES[language], in: timeZone ? tz(timeZone) : undefined })

/** `3 May 2027`, from a `YYYY-MM-DD` or, in the viewer's time zone, an instant. */
export const formatDate = (date: string, language: Language): string => write(date, 'd MMM yyyy', language)

/** `14:05`, in the viewer's time zone unless another is named. */
export const formatTime = (instant: string, language: Language, timeZone?: string): string =>
  write(instant, 'HH:mm', language, timeZone)

/** `3 May 2027, 14:05`, in the viewer's time zone unless another is named. */
export const formatDateTime = (instant: string, language: Language, timeZone?: string): string =>
  write(instant, 'd MMM yyyy, HH:mm', language, timeZone)

export const localTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone
