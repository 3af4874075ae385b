import './phone.css'
import { render } from 'solid-js/web'
import { phoneText } from '#locales/phone'
import type { Language } from '../../../locales/languages'
import { forgetOldest } from '../client/kept'
import { PhoneContext } from './context'
import { enterPath, tidyCode } from './links'
import { PhonePage } from './PhonePage'
import { createPhone } from './phone'
import { createSections } from './sections'

const text = phoneText[document.documentElement.lang as Language]
forgetOldest()
const base = enterPath(tidyCode(location.pathname.split('/')[2] ?? ''))
const own = createPhone(base, text)

render(
  () => (
    <PhoneContext.Provider value={{ own, sections: createSections(base, own, text), text }}>
      <PhonePage />
    </PhoneContext.Provider>
  ),
  document.getElementById('phone') as HTMLElement,
)
