import { A, useParams } from '@solidjs/router'
import ExternalLink from 'lucide-solid/icons/external-link'
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { appText } from '#locales/app'
import { clubsText } from '#locales/clubs'
import { dashboardText } from '#locales/dashboard'
import { hasRole, type Role } from '../../core/tournament/decision'
import type { Club } from '../../schema/contracts/clubs'
import { useKeptList } from '../account/kept-list'
import { fromRoute } from '../api'
import { ClubSettings } from '../clubs/details/ClubSettings'
import { ClubPlayers } from '../clubs/players/ClubPlayers'
import { StaffCard } from '../clubs/staff/StaffCard'
import { NotFound } from '../frame/NotFound'
import { clubHomePath } from '../frame/paths'
import { AppFrame, Content, TopBar } from '../frame/TopBar'
import { useTitle } from '../frame/title'
import { clubPath } from '../public/links'
import { LinkButton, Loaded, Notice, useText } from '../ui'
import { ClubTournaments } from './ClubTournaments'

const SECTIONS = [
  { name: 'tournaments', path: '', role: 'arbiter' },
  { name: 'players', path: 'players', role: 'editor' },
  { name: 'staff', path: 'staff', role: 'arbiter' },
  { name: 'settings', path: 'settings', role: 'editor' },
] as const satisfies readonly { name: string; path: string; role: Role }[]

interface OpenClubProps {
  club: Club
  clubs: readonly Club[]
  isOffline: boolean
  onChange: () => void
}

function OpenClub(props: OpenClubProps): JSX.Element {
  const t = useText(clubsText)
  const [app, dashboard] = [useText(appText), useText(dashboardText)]
  const params = useParams<{ section?: string }>()
  const sections = createMemo(() => SECTIONS.filter(({ role }) => hasRole(props.club.role, role)))
  const current = createMemo(() => sections().find(({ path }) => path === (params.section ?? ''))?.name)
  useTitle(() => [t().sections[current() ?? 'tournaments'], props.club.name])
  return (
    <>
      <TopBar
        actions={
          <LinkButton href={clubPath(props.club.slug)} target="_blank" variant="quiet" size="small" icon={ExternalLink}>
            {t().publicPage}
          </LinkButton>
        }
      >
        <div class="tournament-heading">
          <h1>{props.club.name}</h1>
          <p class="tournament-facts small">{t().yourRole({ role: t().roles[props.club.role].label })}</p>
        </div>
        <nav class="tabs" aria-label={t().club}>
          <For each={sections()}>
            {({ name, path }) => (
              <A href={`${clubHomePath(props.club.id)}/${path}`} end>
                {t().sections[name]}
              </A>
            )}
          </For>
        </nav>
      </TopBar>
      <Content>
        <Show when={props.isOffline && current() !== 'tournaments'}>
          <Notice tone="neutral" title={app().noAnswer}>
            {dashboard().clubOffline}
          </Notice>
        </Show>
        <Switch fallback={<NotFound />}>
          <Match when={current() === 'tournaments'}>
            <ClubTournaments club={props.club} clubs={props.clubs} />
          </Match>
          <Match when={current() === 'players'}>
            <ClubPlayers club={props.club.id} />
          </Match>
          <Match when={current() === 'staff'}>
            <div class="narrow-page">
              <StaffCard
                scope={{ kind: 'club', id: props.club.id }}
                role={props.club.role}
                onOwnChange={props.onChange}
              >
                {t().clubStaffHelp}
              </StaffCard>
            </div>
          </Match>
          <Match when={current() === 'settings'}>
            <ClubSettings club={props.club} onChange={props.onChange} />
          </Match>
        </Switch>
      </Content>
    </>
  )
}

export default function ClubPage(): JSX.Element {
  const t = useText(clubsText)
  const params = useParams<{ id: string }>()
  const list = useKeptList(fromRoute('/clubs'))
  const clubs = (): Club[] => list.value()?.clubs ?? []
  const Unavailable = (): JSX.Element => (
    <AppFrame>
      <Loaded answer={list.answer()} onRetry={list.reload}>
        {() => <NotFound reason={t().noSuchClub} />}
      </Loaded>
    </AppFrame>
  )
  return (
    <Show when={params.id} keyed>
      {(id) => (
        <Show when={clubs().find((club) => club.id === id)} fallback={<Unavailable />}>
          {(club) => <OpenClub club={club()} clubs={clubs()} isOffline={list.isOffline()} onChange={list.reload} />}
        </Show>
      )}
    </Show>
  )
}
