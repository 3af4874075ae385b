import { type JSX, Show } from 'solid-js'
import { explainText } from '#locales/explain'
import { isOpen } from '../../schema/job-status'
import { useTournament } from '../api'
import type { Desk, DeskExtension } from '../pairings/desk/extension'
import { useText } from '../ui'
import { explanationPath } from './address'
import { useExplanations } from './contributed'

const t = useText(explainText)

function Panel(props: { desk: Desk }): JSX.Element {
  const live = useTournament()
  const explanationOf = useExplanations()
  function isUnderWay(): boolean {
    const job = live.job()
    return job !== null && isOpen(job) && job.round === props.desk.number
  }
  function isExplained(): boolean {
    const { round } = props.desk
    const explanation = round && explanationOf(round)
    return explanation !== undefined && (round?.origin === 'engine' || explanation.afterwards === true)
  }
  return (
    <Show when={isExplained() || isUnderWay()}>
      <p class="small screen-only">
        <a href={explanationPath(props.desk.id, props.desk.number)}>
          {isUnderWay() ? t().desk.underWay : t().desk.open}
        </a>
      </p>
    </Show>
  )
}

export default { order: 10, Panel } satisfies DeskExtension
