import { scheduleText } from '#locales/schedule'
import type { Language } from '../../locales/languages'

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const

/** `Sat`, from a `YYYY-MM-DD`. */
export function formatWeekday(date: string, language: Language): string {
  const day = WEEKDAYS[new Date(date).getUTCDay()]
  return day ? scheduleText[language].weekday({ day }) : ''
}
