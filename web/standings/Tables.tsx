import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { standingsText } from '#locales/standings'
import type { ParticipantId } from '../../core/model'
import type { Ranking } from '../../core/standings/ranking'
import { tieBreakName } from '../../core/text/tie-breaks'
import { type TableFilter, tablesPassing } from '../../core/views/affiliations'
import { rankings } from '../../core/views/ranking'
import { useTournament } from '../api'
import { CrosstableView, StandingsView, type WithRankingParts, WorkingView } from '../public/standings'
import { nameIn } from '../public/standings/view'
import { Dialog, LinkButton, useLanguage, useText } from '../ui'
import { useChoice } from './choice'

interface OpenValue {
  readonly id: ParticipantId
  readonly column: number
}

function WorkingDialog(props: OpenValue & { table: Ranking; onClose: () => void }): JSX.Element {
  const choice = useChoice()
  const language = useLanguage()
  const t = useText(standingsText)
  return (
    <Show when={props.table.columns[props.column]}>
      {(column) => (
        <Dialog
          title={`${nameIn(props.table, props.id)}: ${tieBreakName(column(), language())}`}
          footer={<LinkButton href={choice.links.player(props.id)}>{t().openCard}</LinkButton>}
          onClose={props.onClose}
        >
          <WorkingView table={props.table} id={props.id} column={props.column} language={language()} />
        </Dialog>
      )}
    </Show>
  )
}

function Table(props: WithRankingParts & { table: Ranking; filter: TableFilter }): JSX.Element {
  const choice = useChoice()
  const language = useLanguage()
  const [opened, setOpened] = createSignal<OpenValue>()
  return (
    <>
      <Show
        when={choice.view() === 'crosstable'}
        fallback={
          <StandingsView
            table={props.table}
            filter={props.filter}
            language={language()}
            links={choice.links}
            rankingParts={props.rankingParts}
            onOpenValue={(id, column) => setOpened({ id, column })}
          />
        }
      >
        <CrosstableView table={props.table} filter={props.filter} language={language()} links={choice.links} />
      </Show>
      <Show when={opened()} keyed>
        {(value) => <WorkingDialog {...value} table={props.table} onClose={() => setOpened()} />}
      </Show>
    </>
  )
}

/** The one table, or one under each category's name when they are paired apart. */
export function Tables(props: WithRankingParts & { filter: TableFilter }): JSX.Element {
  const live = useTournament()
  const choice = useChoice()
  const words = useText(publicStandingsText)
  const tables = createMemo(() =>
    rankings(live.tournament(), { afterRound: choice.round(), category: choice.category() }),
  )
  return (
    <Index each={tablesPassing(tables(), props.filter)}>
      {(table) => (
        <section class="stack tight">
          <Show when={tables().length > 1}>
            <h3>{table().category?.name ?? words().noCategory}</h3>
          </Show>
          <Table table={table()} filter={props.filter} rankingParts={props.rankingParts} />
        </section>
      )}
    </Index>
  )
}
