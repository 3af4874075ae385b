import Trophy from 'lucide-solid/icons/trophy'
import { type Component, createEffect, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { byName } from '../../core/alphabet'
import { STATUSES, type Status } from '../../core/facts/status'
import type { Language } from '../../locales/languages'
import type { Club } from '../../schema/contracts/clubs'
import type { Festival } from '../../schema/contracts/festival'
import { useKeptList } from '../account/kept-list'
import { fromRoute, type TournamentSummary } from '../api'
import { festivalOf } from '../frame/festival-of'
import { Button, EmptyState, Loaded, Notice, nameMatcher, PageHeader, SearchField, useLanguage, useText } from '../ui'
import { ById } from '../ui/ById'
import { StorageNotice } from '../unsent/StorageNotice'
import { FestivalGroup, grouped } from './FestivalGroup'
import { useOnDevice } from './on-device'
import { RowMenu } from './RowMenu'
import { TournamentRow } from './TournamentRow'
import { UnlistedRows } from './UnlistedRows'
import './dashboard.css'

/** A shorter list is read faster than searched. */
const SEARCH_FROM = 8

const NO_TOURNAMENTS: { tournaments: TournamentSummary[] } = { tournaments: [] }

const isOver = ({ waiting }: TournamentSummary): number => Number(waiting.for === 'nothing')

/** Running events first, then the latest. No result changes this order, so rows keep still while the list refreshes. */
const inOrder = (all: readonly TournamentSummary[], language: Language): TournamentSummary[] =>
  byName(all, language).sort((a, b) => isOver(a) - isOver(b) || (b.startDate ?? '').localeCompare(a.startDate ?? ''))

export interface ActionsProps {
  /** Without the server, which makes every tournament and club. */
  disabled: boolean
}

interface OverviewProps {
  title: string
  /** Shows only this club's tournaments. */
  club?: string
  clubs: readonly Club[]
  actions: Component<ActionsProps>
  /** Between the heading and the list. */
  links?: Component<ActionsProps>
  emptyHelp: string
}

/** What each tournament is waiting for, with the archive and the bin. */
export function Overview(props: OverviewProps): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const language = useLanguage()
  const onDevice = useOnDevice()
  // A device that has only followed links has tournaments, but no list.
  const emptyList = createMemo(() => (!props.club && onDevice().length > 0 ? NO_TOURNAMENTS : undefined))
  const list = useKeptList(fromRoute('/tournaments'), { fallback: emptyList })
  const festivalList = useKeptList(fromRoute('/festivals'), {
    startsKept: true,
    keepsFresh: (): boolean => festivals().length > 0,
  })
  const festivals = (): Festival[] => festivalList.value()?.festivals ?? []
  // Someone without festivals asks for them again only when their tournaments have changed in number.
  const count = createMemo(() => list.value()?.tournaments.length)
  createEffect(on(count, (_, before) => before !== undefined && void festivalList.reload()))
  // The list that was fetched while changes waited does not have them.
  const waiting = createMemo(() => onDevice().reduce((sum, each) => sum + each.waiting, 0))
  createEffect(on(waiting, (count, before = 0) => count < before && void list.reload()))
  const [query, setQuery] = createSignal('')
  const [chosenStatus, chooseStatus] = createSignal<Status>('active')

  const all = createMemo(() =>
    (list.value()?.tournaments ?? []).filter(({ club }) => !props.club || club === props.club),
  )
  const withStatus = (status: Status): TournamentSummary[] => all().filter((each) => each.status === status)
  const statusHelp = (status: Status): string | undefined => (status === 'active' ? undefined : t().statusHelp[status])
  const statuses = createMemo(() => STATUSES.filter((status) => status === 'active' || withStatus(status).length > 0))
  const shownStatus = createMemo(() => (statuses().includes(chosenStatus()) ? chosenStatus() : 'active'))
  const clubName = ({ club }: TournamentSummary): string =>
    props.club ? '' : (props.clubs.find(({ id }) => id === club)?.name ?? '')
  const isSearchable = (): boolean => all().length >= SEARCH_FROM || query() !== ''

  const shown = createMemo(() => {
    const matches = nameMatcher(query())
    const found = withStatus(shownStatus()).filter((each) =>
      matches(`${each.name} ${each.city} ${clubName(each)} ${festivalOf(festivals(), each.id)?.name ?? ''}`),
    )
    return inOrder(found, language())
  })

  // Changes that wait must stay within reach, since the tournament's page offers their backup.
  const unlisted = createMemo(() => {
    if (props.club) return []
    const statusOf = new Map(all().map(({ id, status }) => [id, status]))
    return onDevice().filter(({ id, waiting }) =>
      waiting > 0 ? statusOf.get(id) !== 'active' : list.isOffline() && !statusOf.has(id),
    )
  })
  const hasRows = (): boolean => all().length + unlisted().length > 0

  const Empty = (): JSX.Element => (
    <EmptyState icon={Trophy} title={t().emptyTitle} actions={<props.actions disabled={list.isOffline()} />}>
      {props.emptyHelp}
    </EmptyState>
  )

  const Rows = (rows: { each: readonly TournamentSummary[] }): JSX.Element => (
    <ById each={rows.each}>
      {(summary) => (
        <TournamentRow
          summary={summary()}
          clubName={clubName(summary())}
          onDevice={onDevice().find(({ id }) => id === summary().id)}
          isOffline={list.isOffline()}
        >
          <RowMenu
            summary={summary()}
            clubs={props.clubs}
            list={list}
            isSection={!!festivalOf(festivals(), summary().id)}
          />
        </TournamentRow>
      )}
    </ById>
  )

  const Filters = (): JSX.Element => (
    <div class="row">
      <For each={statuses().length > 1 && statuses()}>
        {(each) => (
          <Button size="small" aria-pressed={each === shownStatus()} onClick={() => chooseStatus(each)}>
            {t().statuses[each]} <span class="numeric">{withStatus(each).length}</span>
          </Button>
        )}
      </For>
      <Show when={isSearchable()}>
        <SearchField label={t().search} value={query()} onChange={setQuery} />
      </Show>
    </div>
  )

  return (
    <Loaded answer={list.answer()} onRetry={list.reload}>
      {() => (
        <>
          <PageHeader level={props.club ? 2 : 1} title={props.title}>
            <Show when={hasRows()}>
              <props.actions disabled={list.isOffline()} />
            </Show>
          </PageHeader>
          <StorageNotice />
          <Dynamic component={props.links} disabled={list.isOffline()} />
          <Show when={list.isOffline()}>
            <Notice tone="neutral" title={app().noAnswer}>
              {t().offline}
            </Notice>
          </Show>
          <UnlistedRows each={unlisted()} isOffline={list.isOffline()} />
          <Show when={!hasRows()}>
            <Empty />
          </Show>
          <Show when={all().length > 0}>
            <Show when={statuses().length > 1 || isSearchable()}>
              <Filters />
            </Show>
            <Show when={statusHelp(shownStatus())}>{(help) => <p class="muted small">{help()}</p>}</Show>
            <ul class="tournament-list">
              <ById
                each={grouped(shown(), festivals())}
                fallback={<li class="muted">{query() ? t().noMatch : t().noneInUse}</li>}
              >
                {(group) => (
                  <Show when={group().festival} fallback={<Rows each={group().tournaments} />}>
                    {(festival) => (
                      <FestivalGroup festival={festival()}>
                        <Rows each={group().tournaments} />
                      </FestivalGroup>
                    )}
                  </Show>
                )}
              </ById>
            </ul>
          </Show>
        </>
      )}
    </Loaded>
  )
}
