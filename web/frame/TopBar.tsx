import Languages from 'lucide-solid/icons/languages'
import { For, type JSX, type ParentProps, Suspense } from 'solid-js'
import { appText } from '#locales/app'
import { LANGUAGE_NAMES } from '#locales/names'
import { LANGUAGES } from '../../locales/languages'
import { NewVersionButton } from '../install/NewVersionButton'
import { Loading, Menu, setLanguage, useLanguage, useText } from '../ui'
import { useContributed } from './features'

export function TopBar(props: ParentProps<{ actions?: JSX.Element }>): JSX.Element {
  const t = useText(appText)
  const language = useLanguage()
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
        <div class="row push">
          <NewVersionButton />
          {props.actions}
        </div>
        <Menu
          variant="quiet"
          iconOnly
          icon={Languages}
          label={`${t().language}: ${LANGUAGE_NAMES[language()]}`}
          groups={[{ items: languages }]}
        />
        <For each={useContributed('topBarMenus')}>{(FeatureMenu) => <FeatureMenu />}</For>
      </div>
      {props.children}
    </header>
  )
}

export function Content(props: ParentProps): JSX.Element {
  return (
    <main id="content" class="page stack" tabindex="-1">
      <For each={useContributed('pageNotices')}>{(FeatureNotice) => <FeatureNotice />}</For>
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
