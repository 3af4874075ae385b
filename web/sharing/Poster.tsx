import './sharing.css'
import Printer from 'lucide-solid/icons/printer'
import type { JSX, ParentProps } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { Button, useText } from '../ui'
import { withoutScheme } from './links/address'
import { QrCode, UnreachableNotice } from './links/QrCode'

/** The children go beside the Print button. */
export function Poster(props: ParentProps<{ name: string; address: string }>): JSX.Element {
  const t = useText(sharingText)
  return (
    <>
      <div class="row screen-only">
        <UnreachableNotice address={props.address} />
        {props.children}
        <Button class="push" variant="primary" icon={Printer} onClick={() => print()}>
          {t().print}
        </Button>
      </div>
      <article class="poster">
        <h1>{props.name}</h1>
        <p class="poster-call">{t().scan}</p>
        <QrCode address={props.address} />
        <p class="poster-address">{withoutScheme(props.address)}</p>
        <p>{t().posterHint}</p>
      </article>
    </>
  )
}
