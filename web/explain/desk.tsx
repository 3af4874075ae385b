import { type JSX, Show } from 'solid-js'
import { isOpen } from '../../schema/contracts/job'
import { useTournament } from '../api'
import type { Desk, DeskExtension } from '../pairings/desk/extension'
import { useText } from '../ui'
import { explanationPath } from './address'

const t = useText({
  en: { open: 'Why these pairings?', underWay: 'The explanation is still being worked out' },
  nl: { open: 'Waarom deze indeling?', underWay: 'De uitleg wordt nog berekend' },
  az: { open: 'Niyə bu püşk?', underWay: 'İzah hələ hazırlanır' },
})

function Panel(props: { desk: Desk }): JSX.Element {
  const live = useTournament()
  function isUnderWay(): boolean {
    const job = live.job()
    return job !== null && isOpen(job) && job.round === props.desk.number
  }
  const isExplained = (): boolean => props.desk.round?.origin === 'engine' || props.desk.round?.system === 'swiss'
  return (
    <Show when={isExplained() || isUnderWay()}>
      <p class="small screen-only">
        <a href={explanationPath(props.desk.id, props.desk.number)}>{isUnderWay() ? t().underWay : t().open}</a>
      </p>
    </Show>
  )
}

export default { order: 10, Panel } satisfies DeskExtension
