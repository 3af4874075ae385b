import './dashboard.css'
import Trophy from 'lucide-solid/icons/trophy'
import { type Component, createMemo, createSignal, For, type JSX, type ParentProps, Show } from 'solid-js'
import { dashboardText } from '#locales/dashboard'
import { unsentText } from '#locales/unsent'
import { byName } from '../../core/alphabet'
import { STATUSES, type Status } from '../../core/facts/status'
import type { Language } from '../../locales/languages'
import type { Club } from '../../schema/contracts/clubs'
import { fromRoute, type TournamentSummary, useFetched } from '../api'
import { Button, EmptyState, Loaded, Notice, nameMatcher, PageHeader, SearchField, useLanguage, useText } from '../ui'
import { ById } from '../ui/ById'
import { StorageNotice } from '../unsent/StorageNotice'
import { RowMenu } from './RowMenu'
import { TournamentRow } from './TournamentRow'

/** A shorter list is read faster than searched. */
const SEARCH_FROM = 8

const isOver = ({ waiting }: TournamentSummary): number => Number(waiting.for === 'nothing')

/** Running events first, then the latest. No result changes this order, so rows keep still while the list refreshes. */
const inOrder = (all: readonly TournamentSummary[], language: Language): TournamentSummary[] =>
  byName(all, language).sort((a, b) => isOver(a) - isOver(b) || (b.startDate ?? '').localeCompare(a.startDate ?? ''))

interface OverviewProps extends ParentProps {
  title: string
  /** Shows only this club's tournaments. */
  club?: string
  clubs: readonly Club[]
  actions: Component
  emptyHelp: string
}

/** What each tournament is waiting for, with the archive and the bin. */
export function Overview(props: OverviewProps): JSX.Element {
  const t = useText(dashboardText)
  const unsent = useText(unsentText)
  const language = useLanguage()
  const list = useFetched(() => fromRoute('/tournaments'), { keepsFresh: true })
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
    const found = withStatus(shownStatus()).filter((each) => matches(`${each.name} ${each.city} ${clubName(each)}`))
    return inOrder(found, language())
  })

  const Empty = (): JSX.Element => (
    <EmptyState icon={Trophy} title={t().emptyTitle} actions={<props.actions />}>
      {props.emptyHelp}
    </EmptyState>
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
            <Show when={all().length > 0}>
              <props.actions />
            </Show>
          </PageHeader>
          <StorageNotice />
          {props.children}
          <Show when={list.error()}>
            <Notice tone="warning">{unsent().outOfDate.offline}</Notice>
          </Show>
          <Show when={all().length > 0} fallback={<Empty />}>
            <Show when={statuses().length > 1 || isSearchable()}>
              <Filters />
            </Show>
            <Show when={statusHelp(shownStatus())}>{(help) => <p class="muted small">{help()}</p>}</Show>
            <ul class="tournament-list">
              <ById each={shown()} fallback={<li class="muted">{query() ? t().noMatch : t().noneInUse}</li>}>
                {(summary) => (
                  <TournamentRow summary={summary()} clubName={clubName(summary())}>
                    <RowMenu summary={summary()} clubs={props.clubs} list={list} />
                  </TournamentRow>
                )}
              </ById>
            </ul>
          </Show>
        </>
      )}
    </Loaded>
  )
}
