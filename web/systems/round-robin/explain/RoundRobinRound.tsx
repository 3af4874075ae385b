import { For, type JSX, Show } from 'solid-js'
import { explainText } from '#locales/explain'
import { roundRobinExplanationsText } from '#locales/round-robin-explanations'
import type { PlayerId, Round } from '../../../../core/model'
import { type BergerField, pairInTable, tableNumber } from '../../../../core/systems/berger/stored-table'
import { roundRobinExplainer } from '../../../../core/systems/round-robin/explain/explainer'
import { describeRest, reversalReasons, tableReasons } from '../../../../core/systems/round-robin/explain/wording'
import { Explained } from '../../../explain/Explained'
import { CategoryHeading, createBoardNumbers, useVoice } from '../../../explain/parts'
import { Reasons } from '../../../public/explain/Reasons'
import { useText } from '../../../ui'

function TableExplained(props: { field: BergerField; round: Round }): JSX.Element {
  const [t, page] = [useText(roundRobinExplanationsText), useText(explainText)]
  const voice = useVoice()
  const numberOf = createBoardNumbers(() => props.round)
  const numbered = (id: PlayerId): string => `${tableNumber(props.field, id)}. ${voice().listed(id)}`
  const reasons = () => [...tableReasons(props.field, voice(), props.round), ...reversalReasons(props.field, voice())]
  return (
    <>
      <CategoryHeading category={props.field.category} />
      <Reasons reasons={reasons()} text={voice().common} />
      <Show when={props.field.answer.pairs.length > 0}>
        <div class="table-frame">
          <table class="table">
            <thead>
              <tr>
                <th scope="col">{t().boardHeading}</th>
                <th scope="col">{t().inTable}</th>
                <th scope="col">{voice().common.colours.white}</th>
                <th scope="col">{voice().common.colours.black}</th>
              </tr>
            </thead>
            <tbody>
              <For each={props.field.answer.pairs}>
                {(pair) => (
                  <tr>
                    <th scope="row">{numberOf(pair) ?? page().changedByHand}</th>
                    <td>{pairInTable(props.field, pair)}</td>
                    <For each={pair}>{(id) => <td class="names">{numbered(id)}</td>}</For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </div>
        <For each={props.field.answer.byes}>{(id) => <p>{describeRest(props.field, voice(), id)}</p>}</For>
      </Show>
    </>
  )
}

export default function RoundRobinRound(props: { round: Round }): JSX.Element {
  return (
    <Explained explainer={roundRobinExplainer} round={props.round}>
      {(basis) => <For each={basis.fields}>{(field) => <TableExplained field={field} round={props.round} />}</For>}
    </Explained>
  )
}
