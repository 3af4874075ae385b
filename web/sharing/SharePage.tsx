import { type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { tournamentPath } from '../frame/paths'
import { mayEdit } from '../frame/rights'
import { Widgets } from '../frame/Widgets'
import { useText } from '../ui'
import { HallCard } from './HallCard'
import { RoundLevels, Visibility } from './Publishing'
import { Passes } from './phones/Passes'
import { QrDialog } from './QrDialog'
import './sharing.css'

export default function SharePage(): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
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
        <HallCard home={tournamentPath(live.id)} hint={t().hallHint} isPublic={isPublic()} CodeDialog={QrDialog} />
        <Show when={mayEdit(live)}>
          <section class="card stack">
            <h2>{t().phoneEntry}</h2>
            <Passes />
          </section>
        </Show>
        <Widgets kind="shareCards" />
      </div>
    </div>
  )
}
