import { type LanguageText, languageText } from '#locales/language'
import type { Language } from '../../locales/languages'

const IS_DAY = /^\d{4}-\d\d-\d\d$/

const clocks = new Map<string | undefined, Intl.DateTimeFormat>()

/** Swedish writes `2027-05-03 14:05`. Only the figures come from `Intl`, as Chromium lacks many languages' months. */
function onClock(instant: string, timeZone?: string): { day: string; time: string } {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short', timeZone })
  clocks.set(timeZone, clock)
  const [day = '', time = ''] = clock.format(new Date(instant)).split(' ')
  return { day, time }
}

function writeDay(iso: string, { date }: LanguageText): string {
  const [year = '', month = '', day = ''] = iso.split('-')
  return date({ day: Number(day), month, year })
}

/** `3 May 2027`, from a `YYYY-MM-DD` or, in the viewer's time zone, an instant. */
export const formatDate = (date: string, language: Language): string =>
  writeDay(IS_DAY.test(date) ? date : onClock(date).day, languageText[language])

/** `14:05`, in the viewer's time zone. */
export const formatTime = (instant: string): string => onClock(instant).time

/** `3 May 2027, 14:05`, in the viewer's time zone unless another is named. */
export function formatDateTime(instant: string, language: Language, timeZone?: string): string {
  const { day, time } = onClock(instant, timeZone)
  return languageText[language].dateAndTime({ date: formatDate(day, language), time })
}

export const localTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone

/** `YYYY-MM-DD`, in the viewer's time zone. */
export const today = (): string => onClock(new Date().toISOString()).day
