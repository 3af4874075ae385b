import './sharing.css'
import Projector from 'lucide-solid/icons/projector'
import QrCodeIcon from 'lucide-solid/icons/qr-code'
import { type Component, createSignal, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { Button, LinkButton, useText } from '../ui'
import { PosterLink } from './QrDialog'

interface HallCardProps {
  /** The staff's page of the tournament or the festival. */
  home: string
  hint: string
  isPublic: boolean
  CodeDialog: Component<{ onClose: () => void }>
}

export function HallCard(props: HallCardProps): JSX.Element {
  const t = useText(sharingText)
  const [showsCode, setShowsCode] = createSignal(false)
  return (
    <section class="card stack">
      <h2>{t().inTheHall}</h2>
      <p class="muted">{props.hint}</p>
      <div class="row">
        <LinkButton icon={Projector} href={`${props.home}/hall`} target="_blank">
          {t().hallView}
        </LinkButton>
        <Show when={props.isPublic}>
          <Button icon={QrCodeIcon} onClick={() => setShowsCode(true)}>
            {t().qrCode}
          </Button>
          <PosterLink href={`${props.home}/poster`} />
        </Show>
      </div>
      <Show when={showsCode()}>
        <props.CodeDialog onClose={() => setShowsCode(false)} />
      </Show>
    </section>
  )
}
