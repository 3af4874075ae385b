import { dequal } from 'dequal'
import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import { explainText } from '#locales/explain'
import { explanationsText } from '#locales/explanations'
import type { PairedField, Round } from '../../core/model'
import { type FieldsBasis, roundBasisOf } from '../../core/systems/explaining/basis'
import type { Explainer } from '../../core/systems/explaining/explainer'
import { reseatedIn } from '../../core/systems/explaining/hand-edits'
import type { StoredField } from '../../core/systems/explaining/stored-field'
import { isBeyondTables } from '../../core/systems/traits'
import { nameList } from '../../core/text/lists'
import { useTournament } from '../api'
import { BrokenRules } from '../pairings/hand-edits/BrokenRules'
import { EmptyState, Notice, useText } from '../ui'
import { explanationPath } from './address'
import { useVoice } from './parts'

export function Unexplained(props: { round: Round }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  return (
    <>
      <BrokenRules tournament={live.tournament()} round={props.round} />
      <Show
        when={isBeyondTables(props.round)}
        fallback={<EmptyState title={t().unexplained}>{t().unexplainedHint}</EmptyState>}
      >
        <EmptyState title={t().beyondTables}>{t().beyondTablesHint}</EmptyState>
      </Show>
    </>
  )
}

function SecondLeg(props: { round: Round }): JSX.Element {
  const live = useTournament()
  const [t, common] = [useText(explainText), useText(explanationsText)]
  const first = (): number => props.round.number - 1
  return (
    <>
      <BrokenRules tournament={live.tournament()} round={props.round} />
      <p class="card">
        {common().secondLeg({ round: first() })}{' '}
        <a href={explanationPath(live.id, first())}>{t().title({ round: first() })}</a>
      </p>
    </>
  )
}

interface ExplainedProps<Stored extends PairedField> {
  explainer: Explainer<Stored>
  round: Round
  /** Drawn anew for each pairing of the round. */
  children: (basis: FieldsBasis<Stored>) => JSX.Element
}

/** Reads what a round was paired with, and says so if there is nothing to explain. */
export function WithBasis<Stored extends PairedField>(props: ExplainedProps<Stored>): JSX.Element {
  const live = useTournament()
  // A new result must not redraw the page while someone reads it, so an equal basis counts as the same.
  const basis = createMemo(() => roundBasisOf(props.explainer, live.tournament(), props.round), undefined, {
    equals: dequal,
  })
  function withFields(): FieldsBasis<Stored> | null {
    const now = basis()
    return now?.kind === 'second-leg' ? null : now
  }
  return (
    <Switch fallback={<Unexplained round={props.round} />}>
      <Match when={withFields()} keyed>
        {(found) => props.children(found)}
      </Match>
      <Match when={basis()?.kind === 'second-leg'}>
        <SecondLeg round={props.round} />
      </Match>
    </Switch>
  )
}

function HandEditNotice(props: { round: Round; basis: FieldsBasis<StoredField<unknown>> }): JSX.Element {
  const t = useText(explainText)
  const voice = useVoice()
  const reseated = (): string[] =>
    props.basis.kind === 'stored' ? reseatedIn(props.round, props.basis.fields).map(voice().name) : []
  return (
    <Show when={reseated().length > 0}>
      <Notice tone="warning" title={t().editedTitle}>
        {t().edited({ names: nameList(reseated()) })}
      </Notice>
    </Show>
  )
}

/** The explanation of a round of players, below the notices about its hand edits and broken rules. */
export function Explained<Stored extends StoredField<unknown>>(props: ExplainedProps<Stored>): JSX.Element {
  const live = useTournament()
  return (
    <WithBasis explainer={props.explainer} round={props.round}>
      {(basis) => (
        <>
          <HandEditNotice round={props.round} basis={basis} />
          <BrokenRules tournament={live.tournament()} round={props.round} />
          {props.children(basis)}
        </>
      )}
    </WithBasis>
  )
}
