import Trophy from 'lucide-solid/icons/trophy'
import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import { boardResults, latestStandingsRound, standingsTables } from '../../core/standings'
import { keizerTable } from '../../core/standings/keizer/table'
import { useTournament } from '../api'
import { KeizerTableView } from '../public/keizer/KeizerTableView'
import { BoardResultsView, standingsText } from '../public/standings'
import { EmptyState, LinkButton, PageHeader, useLanguage, useText } from '../ui'
import { useChoice } from './choice'
import { RoundFilter, TableFilters } from './Filters'
import { Tables } from './Tables'
import { pageText } from './text'
import '../public/keizer/keizer.css'
import '../public/standings/standings.css'
import './page.css'

export default function StandingsPage(): JSX.Element {
  const live = useTournament()
  const choice = useChoice()
  const language = useLanguage()
  const t = useText(pageText)
  const words = useText(standingsText)
  const isKeizer = (): boolean => live.tournament().settings.system === 'keizer'
  const afterRound = createMemo(() => choice.round() ?? latestStandingsRound(live.tournament()))
  const ladder = createMemo(() => isKeizer() && keizerTable(live.tournament(), afterRound()))
  const isFinal = (): boolean =>
    standingsTables(live.tournament(), { afterRound: afterRound(), category: choice.category() }).every(
      (table) => table.final,
    )
  const empty = (): JSX.Element => (
    <EmptyState
      icon={Trophy}
      title={t().noResults}
      actions={<LinkButton href={`/tournaments/${live.id}/pairings`}>{t().toPairings}</LinkButton>}
    >
      {t().noResultsWhy}
    </EmptyState>
  )
  return (
    // A Keizer ladder has an order before anyone has played.
    <Show when={afterRound() > 0 || (isKeizer() && live.tournament().players.length > 0)} fallback={empty()}>
      <div class="stack">
        <PageHeader title={isFinal() ? words().final : words().standings} subtitle={words().afterRound(afterRound())}>
          <Show when={afterRound() > 0}>
            <RoundFilter />
          </Show>
          <Show when={!isKeizer()}>
            <TableFilters />
          </Show>
        </PageHeader>
        <Switch fallback={<Tables />}>
          <Match when={choice.view() === 'byBoard'}>
            <BoardResultsView boards={boardResults(live.tournament(), afterRound())} language={language()} />
          </Match>
          <Match when={ladder()}>
            {(table) => <KeizerTableView table={table()} language={language()} playerHref={choice.links.player} />}
          </Match>
        </Switch>
      </div>
    </Show>
  )
}
