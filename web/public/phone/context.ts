import { createContext, useContext } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import type { Phone } from './phone'

interface PhoneView {
  readonly phone: Phone
  readonly text: PhoneText
}

export const PhoneContext = createContext<PhoneView>()

export function usePhone(): PhoneView {
  const view = useContext(PhoneContext)
  if (!view) throw new Error('This view belongs on the page for phone entry')
  return view
}
