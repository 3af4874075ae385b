import './dashboard.css'
import { useNavigate } from '@solidjs/router'
import FileUp from 'lucide-solid/icons/file-up'
import Plus from 'lucide-solid/icons/plus'
import Sparkles from 'lucide-solid/icons/sparkles'
import Trophy from 'lucide-solid/icons/trophy'
import { createMemo, createResource, createSignal, For, type JSX, Show } from 'solid-js'
import { api, type TournamentSummary } from '../api'
import { appText } from '../app/text'
import { useTitle } from '../app/title'
import {
  Button,
  confirm,
  EmptyState,
  LinkButton,
  Loaded,
  localTimeZone,
  nameMatcher,
  PageHeader,
  SearchField,
  showFailure,
  toast,
  useText,
} from '../ui'
import { NewTournamentDialog } from './NewTournamentDialog'
import { TournamentRow } from './TournamentRow'
import { dashboardText } from './text'

/** A shorter list is read faster than searched. */
const SEARCH_FROM = 8

function TournamentList(props: { tournaments: TournamentSummary[]; onChange: () => void }): JSX.Element {
  const t = useText(dashboardText)
  const [query, setQuery] = createSignal('')
  const shown = createMemo(() => {
    const matches = nameMatcher(query())
    return props.tournaments.filter(({ name, city }) => matches(`${name} ${city}`))
  })

  async function remove({ id, name }: TournamentSummary): Promise<void> {
    const question = { title: t().deleteTitle(name), body: t().deleteHelp, action: t().delete, typed: t().deleteWord }
    if (!(await confirm({ ...question, danger: true }))) return
    const answer = await api.deleteTournament(id)
    if (answer.ok) toast(t().deleted(name))
    else showFailure(answer.error)
    props.onChange()
  }

  return (
    <>
      <Show when={props.tournaments.length >= SEARCH_FROM || query()}>
        <div class="row">
          <SearchField label={t().search} value={query()} onChange={setQuery} />
        </div>
      </Show>
      <ul class="tournament-list">
        <For each={shown()} fallback={<li class="muted">{t().noMatch}</li>}>
          {(summary) => <TournamentRow summary={summary} onDelete={() => remove(summary)} />}
        </For>
      </ul>
    </>
  )
}

export default function DashboardPage(): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const navigate = useNavigate()
  const [list, { refetch }] = createResource(api.listTournaments)
  const [creating, setCreating] = createSignal(false)
  const [sampling, setSampling] = createSignal(false)
  useTitle(() => [app().tournaments])

  async function openSample(): Promise<void> {
    setSampling(true)
    const answer = await api.createSample({ name: t().sampleName, timeZone: localTimeZone() })
    setSampling(false)
    if (answer.ok) navigate(`/tournaments/${answer.value.id}`)
    else showFailure(answer.error)
  }

  const Actions = (): JSX.Element => (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        {t().create}
      </Button>
      <LinkButton href="/import" icon={FileUp}>
        {t().import}
      </LinkButton>
      <Button icon={Sparkles} busy={sampling()} onClick={openSample}>
        {t().sample}
      </Button>
    </>
  )

  return (
    <>
      <Loaded answer={list.latest} onRetry={refetch}>
        {(value) => (
          <>
            <PageHeader level={1} title={app().tournaments}>
              <Show when={value().tournaments.length > 0}>
                <Actions />
              </Show>
            </PageHeader>
            <Show
              when={value().tournaments.length > 0}
              fallback={
                <EmptyState icon={Trophy} title={t().emptyTitle} actions={<Actions />}>
                  {t().emptyHelp}
                </EmptyState>
              }
            >
              <TournamentList tournaments={value().tournaments} onChange={refetch} />
            </Show>
          </>
        )}
      </Loaded>
      <Show when={creating()}>
        <NewTournamentDialog onClose={() => setCreating(false)} />
      </Show>
    </>
  )
}
