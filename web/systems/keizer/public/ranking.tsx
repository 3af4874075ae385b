import { type JSX, Show } from 'solid-js'
import type { ParticipantId } from '../../../../core/model'
import type { Ranking } from '../../../../core/standings/ranking'
import { isLadder } from '../../../../core/systems/keizer/ladder/ranking'
import type { Language } from '../../../../locales/languages'
import type { RankingParts, TableProps } from '../../../public/standings/view'
import { KeizerTableView } from './KeizerTableView'
import { KeizerWorking } from './KeizerWorking'

function Table(props: TableProps): JSX.Element {
  return (
    <Show when={isLadder(props.table) && props.table}>
      {(ladder) => <KeizerTableView {...props} ladder={ladder()} />}
    </Show>
  )
}

function Score(props: { table: Ranking; id: ParticipantId; language: Language }): JSX.Element {
  return (
    <Show when={isLadder(props.table) && props.table}>
      {(ladder) => (
        <Show when={[...ladder().rows, ...ladder().expelled].find(({ id }) => id === props.id)}>
          {(row) => <KeizerWorking ladder={ladder()} row={row()} language={props.language} />}
        </Show>
      )}
    </Show>
  )
}

export default { system: 'keizer', Table, Score } satisfies RankingParts
