import { useNavigate } from '@solidjs/router'
import CircleUser from 'lucide-solid/icons/circle-user'
import Languages from 'lucide-solid/icons/languages'
import LogOut from 'lucide-solid/icons/log-out'
import Settings from 'lucide-solid/icons/settings'
import { type JSX, type ParentProps, Show, Suspense } from 'solid-js'
import { LANGUAGES } from '../../core/text/catalogue'
import { AddressNotice } from '../account/address/AddressNotice'
import { signOut, user } from '../account/session'
import { LANGUAGE_NAMES, Loading, Menu, setLanguage, useLanguage, useText } from '../ui'
import { appText } from './text'

export function TopBar(props: ParentProps<{ actions?: JSX.Element }>): JSX.Element {
  const t = useText(appText)
  const language = useLanguage()
  const navigate = useNavigate()
  const languages = LANGUAGES.map((code) => ({ label: LANGUAGE_NAMES[code], onSelect: () => setLanguage(code) }))
  return (
    <header class="top-bar screen-only">
      <a class="skip-link" href="#content" target="_self">
        {t().skip}
      </a>
      <div class="top-bar-row">
        <a class="brand" href="/">
          <img src="/favicon.svg" alt="" width="30" height="30" />
          Roundcall
        </a>
        <div class="row push">{props.actions}</div>
        <Menu
          variant="quiet"
          iconOnly
          icon={Languages}
          label={`${t().language}: ${LANGUAGE_NAMES[language()]}`}
          groups={[{ items: languages }]}
        />
        <Show when={user()}>
          {(account) => (
            <Menu
              variant="quiet"
              iconOnly
              icon={CircleUser}
              label={t().account}
              groups={[
                {
                  label: account().email,
                  items: [
                    { label: t().yourAccount, icon: Settings, onSelect: () => navigate('/account') },
                    { label: t().signOut, icon: LogOut, onSelect: () => signOut() },
                  ],
                },
              ]}
            />
          )}
        </Show>
      </div>
      {props.children}
    </header>
  )
}

export function Content(props: ParentProps): JSX.Element {
  return (
    <main id="content" class="page stack" tabindex="-1">
      <AddressNotice />
      <Suspense fallback={<Loading />}>{props.children}</Suspense>
    </main>
  )
}

export function AppFrame(props: ParentProps): JSX.Element {
  return (
    <>
      <TopBar />
      <Content>{props.children}</Content>
    </>
  )
}
