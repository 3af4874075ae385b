import Printer from 'lucide-solid/icons/printer'
import { createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { askIfChildren, opensWithChildren, WhatShows } from '../disclosure'
import { tournamentPath } from '../frame/paths'
import { mayEdit } from '../frame/rights'
import { Button, Dialog, LinkButton, Loading, Notice, useCommand, useText } from '../ui'
import { useCodeTarget, withoutScheme } from './links/address'
import { CodeChoice } from './links/CodeChoice'
import { QrCode, UnreachableNotice } from './links/QrCode'

/** Stands in for a QR code until there is an address. */
export function NoAddress(): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
  const send = useCommand()
  async function openByLink(): Promise<void> {
    const choice = await askIfChildren(live.tournament())
    if (choice) await send({ type: 'set-publishing', visibility: 'link', ...choice })
  }
  const open = (
    <Show when={mayEdit(live)}>
      <Button onClick={openByLink}>{t().openByLink}</Button>
    </Show>
  )
  return (
    <Show when={live.tournament().publishing.visibility === 'private'} fallback={<Loading />}>
      <Notice actions={open}>
        <p>{t().stillPrivate}</p>
        <Show when={!opensWithChildren(live.tournament())}>
          <WhatShows tournaments={[live.tournament()]} value={live.tournament().publishing} />
        </Show>
      </Notice>
    </Show>
  )
}

export function PosterLink(props: { href: string }): JSX.Element {
  const t = useText(sharingText)
  return (
    <LinkButton icon={Printer} href={props.href} target="_blank">
      {t().poster}
    </LinkButton>
  )
}

/** Large enough to scan from a projector or across a desk. */
export function LargeCode(props: ParentProps<{ address: string; poster: string }>): JSX.Element {
  return (
    <>
      <UnreachableNotice address={props.address} />
      <div class="qr-large">
        <QrCode address={props.address} />
        <a href={props.address} target="_blank">
          {withoutScheme(props.address)}
        </a>
        {props.children}
        <PosterLink href={props.poster} />
      </div>
    </>
  )
}

export function QrDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(sharingText)
  const { id } = useTournament()
  const [isOwn, setOwn] = createSignal(false)
  const target = useCodeTarget(isOwn)
  return (
    <Dialog title={t().scan} size="wide" onClose={props.onClose}>
      <Show when={target().address} fallback={<NoAddress />}>
        {(address) => (
          <LargeCode address={address()} poster={`${tournamentPath(id)}/poster${isOwn() ? '?own=true' : ''}`}>
            <CodeChoice isOwn={isOwn()} onChange={setOwn} />
          </LargeCode>
        )}
      </Show>
    </Dialog>
  )
}
