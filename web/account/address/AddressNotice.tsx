import './address.css'
import { createSignal, type JSX, onCleanup, Show } from 'solid-js'
import type { Address } from '../../../schema/contracts/account'
import { Button, Notice, showFailure, useText } from '../../ui'
import { accountText } from '../text'
import { AddressDialog } from './AddressDialog'
import { address, addressApi, isUnconfirmed } from './address'

function Awaited(props: { address: Address; onCorrect: () => void }): JSX.Element {
  const t = useText(accountText)
  const [busy, setBusy] = createSignal(false)
  const awaited = (): string => props.address.linkSentTo ?? props.address.email

  // The link is usually opened in another tab, or on a phone.
  addEventListener('focus', addressApi.load)
  onCleanup(() => removeEventListener('focus', addressApi.load))

  async function send(): Promise<void> {
    setBusy(true)
    const answer = await addressApi.sendLink(awaited())
    setBusy(false)
    if (!answer.ok) showFailure(answer.error)
  }

  const Actions = (): JSX.Element => (
    <>
      <Button size="small" busy={busy()} onClick={send}>
        {props.address.linkSentTo ? t().sendAgain : t().sendLink}
      </Button>
      <Button size="small" onClick={() => props.onCorrect()}>
        {t().correctAddress}
      </Button>
    </>
  )

  return (
    <div class="screen-only with-address">
      <Notice actions={<Actions />}>
        <strong>{t().confirmAddress(awaited())}</strong> {props.address.linkSentTo ? t().openTheLink : t().linkNeeded}
      </Notice>
    </div>
  )
}

/** Stays in view until the address is confirmed, since only its reader can see that it is mistyped. */
export function AddressNotice(): JSX.Element {
  const [correcting, setCorrecting] = createSignal(false)
  return (
    <>
      <Show when={(isUnconfirmed() || !!address()?.linkSentTo) && address()}>
        {(known) => <Awaited address={known()} onCorrect={() => setCorrecting(true)} />}
      </Show>
      <Show when={correcting()}>
        <AddressDialog onClose={() => setCorrecting(false)} />
      </Show>
    </>
  )
}
