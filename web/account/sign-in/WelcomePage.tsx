import './welcome.css'
import ListOrdered from 'lucide-solid/icons/list-ordered'
import QrCode from 'lucide-solid/icons/qr-code'
import Undo2 from 'lucide-solid/icons/undo-2'
import { For, type JSX } from 'solid-js'
import { accountText } from '#locales/account'
import { TopBar } from '../../frame/TopBar'
import { useText } from '../../ui'
import { AccountForm } from './AccountForm'

const POINTS = [
  { name: 'pairing', Icon: ListOrdered },
  { name: 'phones', Icon: QrCode },
  { name: 'safety', Icon: Undo2 },
] as const

export default function WelcomePage(): JSX.Element {
  const t = useText(accountText)
  return (
    <>
      <TopBar />
      <main id="content" class="welcome" tabindex="-1">
        <div class="welcome-pitch">
          <h1>{t().headline}</h1>
          <p>{t().pitch}</p>
        </div>
        <AccountForm />
        <ul class="welcome-points">
          <For each={POINTS}>
            {(point) => (
              <li>
                <point.Icon size={20} />
                <h2>{t().points[point.name].title}</h2>
                <p class="muted">{t().points[point.name].text}</p>
              </li>
            )}
          </For>
        </ul>
      </main>
    </>
  )
}
