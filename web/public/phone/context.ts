import { type Accessor, createContext, useContext } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import type { Phone } from './phone'
import type { Section } from './sections'

interface PhonePageView {
  /** The code's line without a section. It holds the search, which is one for all sections. */
  readonly own: Phone
  readonly sections: Accessor<readonly Section[]>
  readonly text: PhoneText
}

export const PhoneContext = createContext<PhonePageView>()

export function usePhonePage(): PhonePageView {
  const view = useContext(PhoneContext)
  if (!view) throw new Error('This view belongs on the page for phone entry')
  return view
}

/** `B: Round 3 is out.`, or the words alone under a tournament's own code. */
export const inSection = ({ label }: Section, words: string): string => (label() ? `${label()}: ${words}` : words)
