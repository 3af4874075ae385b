import Printer from 'lucide-solid/icons/printer'
import { type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { askIfChildren, opensWithChildren, WhatShows } from '../disclosure'
import { mayEdit } from '../frame/rights'
import { Button, Dialog, LinkButton, Loading, Notice, useCommand, useText } from '../ui'
import { usePublicAddress, withoutScheme } from './links/address'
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

export function PosterLink(): JSX.Element {
  const t = useText(sharingText)
  const { id } = useTournament()
  return (
    <LinkButton icon={Printer} href={`/tournaments/${id}/poster`} target="_blank">
      {t().poster}
    </LinkButton>
  )
}

/** Large enough to scan from a projector or across a desk. */
export function QrDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(sharingText)
  const address = usePublicAddress()
  return (
    <Dialog title={t().scan} size="wide" onClose={props.onClose}>
      <Show when={address()} fallback={<NoAddress />}>
        {(known) => (
          <>
            <UnreachableNotice address={known()} />
            <div class="qr-large">
              <QrCode address={known()} />
              <a href={known()} target="_blank">
                {withoutScheme(known())}
              </a>
              <PosterLink />
            </div>
          </>
        )}
      </Show>
    </Dialog>
  )
}
