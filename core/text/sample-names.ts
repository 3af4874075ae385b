import type { Language } from '../../locales/languages'

/** What the app calls the sample tournament. */
export const SAMPLE_NAMES: Record<Language, string> = {
  en: 'Sample Open',
  nl: 'Voorbeeldtoernooi',
  az: 'Nümunə turnir',
}
