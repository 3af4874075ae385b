import { createSignal, type JSX, Show } from 'solid-js'
import { accountText } from '#locales/account'
import { Badge, Button, showFailure, useText } from '../../ui'
import { user } from '../sign-in/session'
import { AddressDialog } from './AddressDialog'
import { address, addressApi, isUnconfirmed } from './address'

export function AddressCard(): JSX.Element {
  const t = useText(accountText)
  const [changing, setChanging] = createSignal(false)
  const nextAddress = (): string | null | undefined => (address()?.isConfirmed ? address()?.linkSentTo : null)

  async function callOff(): Promise<void> {
    const answer = await addressApi.callOff()
    if (!answer.ok) showFailure(answer.error)
  }

  return (
    <section class="card stack">
      <h2>{t().email}</h2>
      <p class="with-address">
        {user()?.email}{' '}
        <Show when={address()?.mail === 'sent'}>
          <Badge tone={isUnconfirmed() ? 'warning' : 'success'}>
            {isUnconfirmed() ? t().unconfirmed : t().confirmed}
          </Badge>
        </Show>
      </p>
      <Show when={isUnconfirmed()}>
        <p class="muted">{t().unconfirmedHelp}</p>
      </Show>
      <Show when={nextAddress()}>
        {(next) => <p class="muted with-address">{t().awaitedHelp({ email: next() })}</p>}
      </Show>
      <div class="row">
        <Button onClick={() => setChanging(true)}>{t().changeAddress}…</Button>
        <Show when={nextAddress()}>
          <Button onClick={callOff}>{t().keepAddress}</Button>
        </Show>
      </div>
      <Show when={changing()}>
        <AddressDialog onClose={() => setChanging(false)} />
      </Show>
    </section>
  )
}
