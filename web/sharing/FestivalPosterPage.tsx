import { type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { sharingText } from '#locales/sharing'
import { useFestival } from '../api'
import { festivalHomePath } from '../frame/paths'
import { LinkButton, Loading, Notice, useText } from '../ui'
import { useFestivalAddress } from './links/address'
import { hasPublicSection } from './links/public-sections'
import { Poster } from './Poster'

export default function FestivalPosterPage(): JSX.Element {
  const [t, app] = [useText(sharingText), useText(appText)]
  const live = useFestival()
  const address = useFestivalAddress()
  const toShare = <LinkButton href={`${festivalHomePath(live.id)}/share`}>{app().tabs.share}</LinkButton>
  return (
    <div class="poster-page stack">
      <Show when={hasPublicSection(live)} fallback={<Notice actions={toShare}>{t().allPrivate}</Notice>}>
        <Show when={address()} fallback={<Loading />}>
          {(known) => <Poster name={live.festival().name} address={known()} />}
        </Show>
      </Show>
    </div>
  )
}
