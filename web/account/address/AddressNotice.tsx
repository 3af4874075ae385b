import './address.css'
import { useLocation } from '@solidjs/router'
import { createEffect, createSignal, type JSX, on, onCleanup, Show, untrack } from 'solid-js'
import { accountText } from '#locales/account'
import type { Address } from '../../../schema/contracts/account'
import { Button, Notice, showFailure, useText } from '../../ui'
import { AddressDialog } from './AddressDialog'
import { address, addressApi, isUnconfirmed } from './address'

function Awaited(props: { address: Address; onCorrect: () => void }): JSX.Element {
  const t = useText(accountText)
  const [busy, setBusy] = createSignal(false)
  const awaited = (): string => props.address.linkSentTo ?? props.address.email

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
    <Notice actions={<Actions />}>
      <strong>{t().confirmAddress({ email: awaited() })}</strong>{' '}
      {props.address.linkSentTo ? t().openTheLink : t().linkNeeded}
    </Notice>
  )
}

/** Stays in view until the address is confirmed, since only its reader can see that it is mistyped. */
export function AddressNotice(): JSX.Element {
  const t = useText(accountText)
  const location = useLocation()
  const [correcting, setCorrecting] = createSignal(false)
  const awaiting = (): Address | undefined => (isUnconfirmed() || address()?.linkSentTo ? address() : undefined)

  // The notice keeps its height until the next page. Otherwise a click back into the window would hit another board.
  const [heldHeight, holdHeight] = createSignal(0)
  createEffect(
    on(
      () => location.pathname,
      () => holdHeight(0),
    ),
  )
  let box: HTMLDivElement | undefined

  /** The link is usually opened in another tab, or on a phone. */
  function lookAgain(): void {
    if (!untrack(awaiting)) return
    holdHeight(box?.offsetHeight ?? 0)
    void addressApi.load()
  }
  addEventListener('focus', lookAgain)
  onCleanup(() => removeEventListener('focus', lookAgain))

  return (
    <>
      <Show when={awaiting() || heldHeight()}>
        <div
          ref={box}
          class="address-notice screen-only with-address"
          style={{ 'min-height': awaiting() ? '' : `${heldHeight()}px` }}
        >
          <Show
            when={awaiting()}
            fallback={<Notice tone="success">{t().addressIs({ email: address()?.email ?? '' })}</Notice>}
          >
            {(known) => <Awaited address={known()} onCorrect={() => setCorrecting(true)} />}
          </Show>
        </div>
      </Show>
      <Show when={correcting()}>
        <AddressDialog onClose={() => setCorrecting(false)} />
      </Show>
    </>
  )
}
