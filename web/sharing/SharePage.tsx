import Projector from 'lucide-solid/icons/projector'
import QrCodeIcon from 'lucide-solid/icons/qr-code'
import { createSignal, type JSX, Show } from 'solid-js'
import { hasRole } from '../../core/tournament/decision'
import { useTournament } from '../api'
import { Button, LinkButton, useText } from '../ui'
import { RoundLevels, Visibility } from './Publishing'
import { Passes } from './phones/Passes'
import { PosterLink, QrDialog } from './QrDialog'
import { sharingText } from './text'

export default function SharePage(): JSX.Element {
  const t = useText(sharingText)
  const { id, tournament, role } = useTournament()
  const [showsCode, setShowsCode] = createSignal(false)
  const isPublic = (): boolean => tournament().publishing.visibility !== 'private'
  const mayEdit = (): boolean => hasRole(role(), 'editor')
  return (
    <div class="share-page">
      <Show when={mayEdit()}>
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
            <LinkButton icon={Projector} href={`/tournaments/${id}/hall`} target="_blank">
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
        <Show when={mayEdit()}>
          <section class="card stack">
            <h2>{t().phoneEntry}</h2>
            <Passes />
          </section>
        </Show>
      </div>
      <Show when={showsCode()}>
        <QrDialog onClose={() => setShowsCode(false)} />
      </Show>
    </div>
  )
}
