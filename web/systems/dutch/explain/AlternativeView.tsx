import { For, type JSX, Show } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { Alternative } from '../../../../core/systems/dutch/explain/alternatives'
import { diffOfChange } from '../../../../core/systems/dutch/explain/diff'
import { criterionNumber } from '../../../../core/systems/dutch/explain/rules'
import { type CriterionDifference, isBetter, type Verdict } from '../../../../core/systems/dutch/explain/verdict'
import { describeAlternative, formatValue, ruleOf } from '../../../../core/systems/dutch/explain/verdict-wording'
import { Reasons } from '../../../public/explain/Reasons'
import { Badge, type Tone, useText } from '../../../ui'
import { DiffView } from './DiffView'
import { useFieldView } from './view'

export const isEquallyGood = ({ verdict }: Alternative): boolean => verdict.kind === 'order' && !verdict.better

/** The verdict in a word or two, such as "Worse on C12". */
export function useVerdictLabel(): (verdict: Verdict) => { label: string; tone: Tone } {
  const t = useText(dutchExplainText)
  return (verdict) => {
    const { verdicts } = t()
    const rule = ruleOf(verdict)
    const criterion = (rule && criterionNumber(rule)) ?? verdicts.ownRule
    if (isBetter(verdict)) return { label: verdicts.better, tone: 'warning' }
    if (verdict.kind === 'order') return { label: verdicts.equal, tone: 'success' }
    if (verdict.kind === 'impossible') return { label: verdicts.impossible({ criterion }), tone: 'danger' }
    return { label: verdicts.worse({ criterion }), tone: 'neutral' }
  }
}

export function VerdictBadge(props: { verdict: Verdict }): JSX.Element {
  const labelOf = useVerdictLabel()
  return <Badge tone={labelOf(props.verdict).tone}>{labelOf(props.verdict).label}</Badge>
}

export function VerdictText(props: { alternative: Alternative }): JSX.Element {
  const { study, voice } = useFieldView()
  return <Reasons reasons={[describeAlternative(study, voice(), props.alternative)]} text={voice().common} />
}

function Costs(props: { costs: readonly CriterionDifference[] }): JSX.Element {
  const { voice } = useFieldView()
  const t = useText(dutchExplainText)
  return (
    <table class="table costs">
      <thead>
        <tr>
          <th scope="col">{t().criterion}</th>
          <th scope="col">{t().asPaired}</th>
          <th scope="col">{t().alternative}</th>
        </tr>
      </thead>
      <tbody>
        <For each={props.costs}>
          {(cost, index) => (
            <tr>
              <th scope="row">
                <b>{criterionNumber(cost.criterion)}</b> {voice().text.criteria[cost.criterion].measure}{' '}
                <Show when={index() === 0}>
                  <Badge tone="info">{t().decides}</Badge>
                </Show>
              </th>
              <td>{formatValue(voice(), cost.criterion, cost.real)}</td>
              <td>{formatValue(voice(), cost.criterion, cost.other)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  )
}

/** Its boards beside the real ones, and every criterion on which the two differ. */
export function AlternativeDetail(props: { alternative: Alternative }): JSX.Element {
  const { study } = useFieldView()
  const t = useText(dutchExplainText)
  const costs = () => props.alternative.verdict.kind === 'criterion' && props.alternative.verdict.costs
  return (
    <>
      <Show when={props.alternative.change}>
        {(change) => (
          <DiffView
            diff={diffOfChange(study, props.alternative.player, change())}
            heading={t().alternative}
            subject={props.alternative.player}
          />
        )}
      </Show>
      <Show when={costs()}>{(all) => <Costs costs={all()} />}</Show>
    </>
  )
}
