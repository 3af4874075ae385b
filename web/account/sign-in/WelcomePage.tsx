import './welcome.css'
import { useLocation } from '@solidjs/router'
import ListOrdered from 'lucide-solid/icons/list-ordered'
import QrCode from 'lucide-solid/icons/qr-code'
import Undo2 from 'lucide-solid/icons/undo-2'
import { For, type JSX, Show, Suspense } from 'solid-js'
import { accountText } from '#locales/account'
import { fromRoute, useFetched } from '../../api'
import { TopBar } from '../../frame/TopBar'
import { LIST_PATH } from '../../public/links'
import { lazyPart, useText } from '../../ui'
import { AccountForm } from './AccountForm'

const POINTS = [
  { name: 'pairing', Icon: ListOrdered },
  { name: 'phones', Icon: QrCode },
  { name: 'safety', Icon: Undo2 },
] as const

function Points(): JSX.Element {
  const t = useText(accountText)
  return (
    <ul class="welcome-points">
      <For each={POINTS}>
        {(point) => (
          <li>
            <point.Icon size={20} />
            <h3>{t().points[point.name].title}</h3>
            <p class="muted">{t().points[point.name].text}</p>
          </li>
        )}
      </For>
    </ul>
  )
}

// These come after the form, which must never wait for them.
const Events = lazyPart(() => import('../../front/Events'))
const Picture = lazyPart(() => import('../../front/Picture'))

function Look(): JSX.Element {
  const t = useText(accountText)
  return (
    <section class="welcome-look">
      <h2>{t().look}</h2>
      <div>
        <Suspense>
          <Picture />
        </Suspense>
      </div>
      <Points />
    </section>
  )
}

/** At the site's own address it is the front page. Elsewhere a visitor has come to sign in, and gets little else. */
export default function WelcomePage(): JSX.Element {
  const t = useText(accountText)
  const location = useLocation()
  const isFront = (): boolean => location.pathname === '/'
  const host = useFetched(() => fromRoute('/public/host'))
  return (
    <>
      <TopBar />
      <main id="content" class="welcome" tabindex="-1">
        <div class="welcome-pitch">
          <h1>{t().headline}</h1>
          <p>{t().pitch}</p>
          <a href={LIST_PATH} rel="external">
            {t().findTournament}
          </a>
        </div>
        <AccountForm privacyNotice={host.value()?.privacyNotice} />
        <div class="welcome-beside">
          <Show when={isFront()} fallback={<Points />}>
            <Suspense>
              <Events />
            </Suspense>
          </Show>
        </div>
        <Show when={isFront()}>
          <Look />
        </Show>
      </main>
    </>
  )
}
