import { Navigate, useParams } from '@solidjs/router'
import { dequal } from 'dequal'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { explainText } from '#locales/explain'
import type { Round } from '../../core/model'
import { explainText as coreExplainText } from '../../core/systems/dutch/explain/text'
import { type Basis, basisOf } from '../../core/systems/explaining/basis'
import { roundOf } from '../../core/tournament/update'
import { isOpen } from '../../schema/job-status'
import { useTournament } from '../api'
import { roundPath } from '../pairings/desk/paths'
import { SwissRound } from '../systems/dutch/explain/DutchRound'
import { Button, EmptyState, LinkButton, PageHeader, useText } from '../ui'
import { HandEditNotice, KeizerAccountView, RoundRobinAccount, TeamAccount } from './accounts'
import { explanationPath } from './address'
import '../public/explain/reasons.css'
import './explain.css'

function Account(props: { round: Round }): JSX.Element {
  const live = useTournament()
  const [t, words] = [useText(explainText), useText(coreExplainText)]
  // A result must not redraw the page under its reader, so an equal basis counts as the same.
  const basis = createMemo(() => basisOf(live.tournament(), props.round), undefined, { equals: dequal })
  function as<Kind extends Basis['kind']>(kind: Kind): Extract<Basis, { kind: Kind }> | undefined {
    return basis().kind === kind ? (basis() as Extract<Basis, { kind: Kind }>) : undefined
  }
  const first = (): number => props.round.number - 1
  return (
    <>
      <HandEditNotice round={props.round} basis={basis()} />
      <Switch fallback={<EmptyState title={t().noAccount}>{t().noAccountHint}</EmptyState>}>
        <Match when={as('swiss')} keyed>
          {(swiss) => <SwissRound round={props.round} fields={swiss.fields} afterwards={swiss.afterwards} />}
        </Match>
        <Match when={as('keizer')} keyed>
          {({ fields }) => (
            <For each={fields}>{(field) => <KeizerAccountView field={field} round={props.round} />}</For>
          )}
        </Match>
        <Match when={as('round-robin')} keyed>
          {({ fields }) => (
            <For each={fields}>{(field) => <RoundRobinAccount field={field} round={props.round} />}</For>
          )}
        </Match>
        <Match when={basis().kind === 'teams'}>
          <TeamAccount round={props.round} />
        </Match>
        <Match when={basis().kind === 'second-leg'}>
          <p class="card">
            {words().secondLeg(first())} <a href={explanationPath(live.id, first())}>{t().title({ round: first() })}</a>
          </p>
        </Match>
      </Switch>
    </>
  )
}

function RoundExplained(props: { number: number }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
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
        {(paired) => <Account round={paired()} />}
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
