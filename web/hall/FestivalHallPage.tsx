import { useParams } from '@solidjs/router'
import { For, type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { festivalText } from '#locales/festival'
import { useKeptList } from '../account/kept-list'
import { SessionWatch } from '../account/sign-in/SessionWatch'
import { user } from '../account/sign-in/session'
import { fromRoute, InSection, useFestival } from '../api'
import { FestivalProvider } from '../api/festival-provider'
import { useFestivalAddress } from '../sharing/links/address'
import { LinkButton, Loaded, Loading, useText } from '../ui'
import { HallView } from './HallView'
import { Stopped, WhileSignedIn } from './Stopped'

function AllSections(): JSX.Element {
  const { festival, sections, missing } = useFestival()
  const address = useFestivalAddress()
  return (
    <>
      <For each={sections().slice(0, 1)}>
        {(section) => (
          <InSection section={section}>
            <SessionWatch />
          </InSection>
        )}
      </For>
      <HallView
        name={festival().name}
        address={address()}
        sections={sections()}
        missing={missing().flatMap(({ label, error }) => (error.code === 'not-found' ? [] : label))}
      />
    </>
  )
}

function Followed(): JSX.Element {
  const params = useParams<{ id: string }>()
  const [t, app] = [useText(festivalText), useText(appText)]
  const list = useKeptList(fromRoute('/festivals'))
  const Unavailable = (): JSX.Element => (
    <Loaded answer={list.answer()} onRetry={list.reload}>
      {() => (
        <Stopped cause={list.isOffline() ? t().notOnDevice : t().noSuchFestival}>
          <LinkButton href="/">{app().tournaments}</LinkButton>
        </Stopped>
      )}
    </Loaded>
  )
  return (
    <Show when={list.value()?.festivals.find(({ id }) => id === params.id)} fallback={<Unavailable />}>
      {(festival) => (
        <Show when={user()}>
          {(account) => (
            <FestivalProvider festival={festival()} account={account()} reload={list.reload} loading={<Loading />}>
              <AllSections />
            </FestivalProvider>
          )}
        </Show>
      )}
    </Show>
  )
}

export default function FestivalHallPage(): JSX.Element {
  return (
    <WhileSignedIn>
      <Followed />
    </WhileSignedIn>
  )
}
