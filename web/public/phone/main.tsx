import './phone.css'
import { render } from 'solid-js/web'
import { phoneText } from '#locales/phone'
import type { Language } from '../../../locales/languages'
import { forgetOldest } from '../client/kept'
import { PhoneContext } from './context'
import { enterPath, tidyCode } from './links'
import { PhonePage } from './PhonePage'
import { createPhone } from './phone'

const text = phoneText[document.documentElement.lang as Language]
forgetOldest()
const phone = createPhone(enterPath(tidyCode(location.pathname.split('/')[2] ?? '')), text)

render(
  () => (
    <PhoneContext.Provider value={{ phone, text }}>
      <PhonePage />
    </PhoneContext.Provider>
  ),
  document.getElementById('phone') as HTMLElement,
)
