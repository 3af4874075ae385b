import './sharing.css'
import Projector from 'lucide-solid/icons/projector'
import QrCodeIcon from 'lucide-solid/icons/qr-code'
import { createSignal, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { mayEdit } from '../frame/rights'
import { Widgets } from '../frame/Widgets'
import { Button, LinkButton, useText } from '../ui'
import { RoundLevels, Visibility } from './Publishing'
import { Passes } from './phones/Passes'
import { PosterLink, QrDialog } from './QrDialog'

export default function SharePage(): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
  const [showsCode, setShowsCode] = createSignal(false)
  const isPublic = (): boolean => live.tournament().publishing.visibility !== 'private'
  return (
    <div class="share-page">
      <Show when={mayEdit(live)}>
        <div class="stack">
          <Visibility />
          <Show when={isPublic()}>
            <RoundLevels />
          </Show>
        </div>
      </Show>
      <div class="stack">
        <section class="card stack">
          <h2>{t().inTheHall}</h2>
          <p class="muted">{t().hallHint}</p>
          <div class="row">
            <LinkButton icon={Projector} href={`/tournaments/${live.id}/hall`} target="_blank">
              {t().hallView}
            </LinkButton>
            <Show when={isPublic()}>
              <Button icon={QrCodeIcon} onClick={() => setShowsCode(true)}>
                {t().qrCode}
              </Button>
              <PosterLink />
            </Show>
          </div>
        </section>
        <Show when={mayEdit(live)}>
          <section class="card stack">
            <h2>{t().phoneEntry}</h2>
            <Passes />
          </section>
        </Show>
        <Widgets kind="shareCards" />
      </div>
      <Show when={showsCode()}>
        <QrDialog onClose={() => setShowsCode(false)} />
      </Show>
    </div>
  )
}
