import Trophy from 'lucide-solid/icons/trophy'
import { createMemo, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { standingsText } from '#locales/standings'
import { tableFilter } from '../../core/views/affiliations'
import { boardResults, boardResultsPassing } from '../../core/views/board-results'
import { latestStandingsRound } from '../../core/views/progress'
import { rankings } from '../../core/views/ranking'
import { useAffiliations } from '../affiliations/AffiliationFilters'
import { useTournament } from '../api'
import { BoardResultsView, type WithRankingParts } from '../public/standings'
import { EmptyState, LinkButton, PageHeader, useLanguage, useText } from '../ui'
import { useChoice } from './choice'
import { RoundFilter, TableFilters } from './Filters'
import { TableMenu } from './TableMenu'
import { Tables } from './Tables'
import '../public/standings/standings.css'
import './page.css'

export function StandingsPage(props: WithRankingParts): JSX.Element {
  const live = useTournament()
  const choice = useChoice()
  const language = useLanguage()
  const t = useText(standingsText)
  const words = useText(publicStandingsText)
  const afterRound = createMemo(() => choice.round() ?? latestStandingsRound(live.tournament()))
  const tables = createMemo(() =>
    rankings(live.tournament(), { afterRound: afterRound(), category: choice.category() }),
  )
  const affiliations = useAffiliations()
  const filter = createMemo(() => tableFilter(live.tournament(), affiliations()))
  const isFinal = (): boolean => tables().every((table) => table.final)
  // A game played early needs its note, even before the first round counts.
  const hasTable = (): boolean => tables().some(({ hasOrder, playedEarly }) => hasOrder || playedEarly > 0)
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
    <Show when={hasTable()} fallback={empty()}>
      <div class="stack">
        <PageHeader
          title={isFinal() ? words().final : words().standings}
          subtitle={words().afterRound({ round: afterRound() })}
        >
          <Show when={afterRound() > 0}>
            <RoundFilter />
          </Show>
          <TableFilters />
          <Show when={choice.view() !== 'byBoard'}>
            <TableMenu table={choice.view() === 'crosstable' ? 'crosstable' : 'standings'} />
          </Show>
        </PageHeader>
        <Show
          when={choice.view() === 'byBoard'}
          fallback={<Tables filter={filter()} rankingParts={props.rankingParts} />}
        >
          <BoardResultsView
            boards={boardResultsPassing(boardResults(live.tournament(), afterRound()), filter())}
            language={language()}
          />
        </Show>
      </div>
    </Show>
  )
}
