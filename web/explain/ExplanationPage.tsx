import { Navigate, useParams } from '@solidjs/router'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { explainText } from '#locales/explain'
import { roundOf } from '../../core/tournament/update'
import { isOpen } from '../../schema/job-status'
import { useTournament } from '../api'
import { roundPath } from '../pairings/desk/paths'
import { Button, EmptyState, LinkButton, PageHeader, useText } from '../ui'
import { explanationPath } from './address'
import { useExplanations } from './contributed'
import { Unexplained } from './Explained'
import '../public/explain/reasons.css'
import './explain.css'

function RoundExplained(props: { number: number }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const explanationOf = useExplanations()
  const round = createMemo(() => roundOf(live.tournament(), props.number))
  function isUnderWay(): boolean {
    const job = live.job()
    return job !== null && isOpen(job) && job.round === props.number
  }
  const unpaired = (): JSX.Element => (
    <Show when={isUnderWay()} fallback={<EmptyState title={t().notPaired({ round: props.number })} />}>
      <p class="loading row muted" role="status">
        <span class="spinner" />
        {t().beingPaired}
      </p>
    </Show>
  )
  return (
    <div class="explanation stack">
      <nav class="round-links row screen-only" aria-label={t().rounds}>
        <For each={live.tournament().rounds.map(({ number }) => number)}>
          {(number) => (
            <LinkButton
              href={explanationPath(live.id, number)}
              aria-label={t().title({ round: number })}
              aria-current={number === props.number ? 'page' : undefined}
            >
              {number}
            </LinkButton>
          )}
        </For>
      </nav>
      <PageHeader
        title={t().title({ round: props.number })}
        subtitle={<span class="paper-only">{live.tournament().settings.name}</span>}
      >
        <LinkButton class="screen-only" icon={ArrowLeft} href={roundPath(live.id, props.number)}>
          {t().toPairings}
        </LinkButton>
        <Button class="screen-only" icon={Printer} onClick={() => print()}>
          {t().print}
        </Button>
      </PageHeader>
      <Show when={round()} fallback={unpaired()}>
        {(paired) => <Dynamic component={explanationOf(paired())?.Round ?? Unexplained} round={paired()} />}
      </Show>
    </div>
  )
}

export default function ExplanationPage(): JSX.Element {
  const live = useTournament()
  const params = useParams()
  const number = (): number | false => /^[1-9]\d?$/.test(params.round ?? '') && Number(params.round)
  return (
    <Show when={number()} keyed fallback={<Navigate href={`/tournaments/${live.id}/pairings`} />}>
      {(round) => <RoundExplained number={round} />}
    </Show>
  )
}
