import { useParams } from '@solidjs/router'
import { For, type JSX, type ParentProps, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { useKeptList } from '../account/kept-list'
import { user } from '../account/sign-in/session'
import { fromRoute, InSection, useFestival } from '../api'
import { FestivalProvider } from '../api/festival-provider'
import { NotFound } from '../frame/NotFound'
import { AppFrame } from '../frame/TopBar'
import { Loaded, Loading, useText } from '../ui'
import { IdGuard } from './IdGuard'

function IdGuards(): JSX.Element {
  return (
    <For each={useFestival().sections()}>
      {(section) => (
        <InSection section={section}>
          <IdGuard />
        </InSection>
      )}
    </For>
  )
}

/** It reads the list of all festivals, which the device has from the dashboard or from any section's page. */
export default function OpenFestival(props: ParentProps): JSX.Element {
  const t = useText(festivalText)
  const params = useParams<{ id: string }>()
  const list = useKeptList(fromRoute('/festivals'))
  const Unavailable = (): JSX.Element => (
    <AppFrame>
      <Loaded answer={list.answer()} onRetry={list.reload}>
        {() => <NotFound reason={list.isOffline() ? t().notOnDevice : t().noSuchFestival} />}
      </Loaded>
    </AppFrame>
  )
  return (
    <Show when={user() && params.id} keyed>
      {(id) => (
        <Show when={list.value()?.festivals.find((each) => each.id === id)} fallback={<Unavailable />}>
          {(festival) => (
            <FestivalProvider festival={festival()} account={user()!} reload={list.reload} loading={<Loading />}>
              <IdGuards />
              {props.children}
            </FestivalProvider>
          )}
        </Show>
      )}
    </Show>
  )
}
