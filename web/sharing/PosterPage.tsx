import './sharing.css'
import Printer from 'lucide-solid/icons/printer'
import { type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { Button, useText } from '../ui'
import { usePublicAddress, withoutScheme } from './links/address'
import { QrCode, UnreachableNotice } from './links/QrCode'
import { NoAddress } from './QrDialog'

export default function PosterPage(): JSX.Element {
  const t = useText(sharingText)
  const { tournament } = useTournament()
  const address = usePublicAddress()
  return (
    <div class="poster-page stack">
      <Show when={address()} fallback={<NoAddress />}>
        {(known) => (
          <>
            <div class="row screen-only">
              <UnreachableNotice address={known()} />
              <Button class="push" variant="primary" icon={Printer} onClick={() => print()}>
                {t().print}
              </Button>
            </div>
            <article class="poster">
              <h1>{tournament().settings.name}</h1>
              <p class="poster-call">{t().scan}</p>
              <QrCode address={known()} />
              <p class="poster-address">{withoutScheme(known())}</p>
              <p>{t().posterHint}</p>
            </article>
          </>
        )}
      </Show>
    </div>
  )
}
