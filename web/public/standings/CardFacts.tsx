import { Index, type JSX, Show } from 'solid-js'
import { formatPoints } from '../../../core/model/points'
import type { PlayerCard } from '../../../core/standings/card'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import type { Language } from '../../../locales/languages'
import { pointsName } from './parts'
import { type StandingsText, standingsText } from './text'
import { signed } from './view'

function Fact(props: { label: string; note?: string | false | null; children: JSX.Element }): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>
        {props.children}
        <Show when={props.note}>{(note) => <small>{note()}</small>}</Show>
      </dd>
    </div>
  )
}

export function CardFacts(props: { card: PlayerCard; language: Language }): JSX.Element {
  const t = (): StandingsText => standingsText[props.language]
  const extra = (): number => props.card.row.extraPoints
  // On a ladder an expelled player keeps a place.
  const placeCount = (): number => props.card.table.rows.length + (props.card.table.ladder?.expelled.length ?? 0)
  const when = (): string => (props.card.table.final ? t().final : t().afterRound(props.card.table.afterRound))
  return (
    <dl class="card card-facts">
      <Show when={props.card.row.rank}>
        {(rank) => (
          <Fact label={props.card.table.category?.name ?? t().place} note={when()}>
            {t().placeOf(rank(), placeCount())}
          </Fact>
        )}
      </Show>
      <Fact
        label={pointsName(props.card.table, props.language)}
        note={extra() !== 0 && t().extraPoints(formatPoints(extra()))}
      >
        {props.card.row.score}
      </Fact>
      <Show when={props.card.performance !== null}>
        <Fact label={t().performance} note={`${t().averageOpponent} ${props.card.averageOpponent}`}>
          {props.card.performance}
        </Fact>
      </Show>
      <Show when={props.card.ratingChange}>
        {(change) => (
          <>
            <Fact label={t().expectedScore} note={t().scored(formatDecimal(change().score), change().games.length)}>
              {change().expected.toFixed(2)}
            </Fact>
            <Fact label={t().ratingChange} note={t().estimate(change().k)}>
              {signed(change().change, 1)}
            </Fact>
          </>
        )}
      </Show>
      <Show when={props.card.colours.length > 0}>
        <Fact label={t().coloursPlayed} note={props.card.dueColour && t().due[props.card.dueColour]}>
          <Index each={props.card.colours}>
            {(colour) => <span class="side" data-colour={colour()} role="img" aria-label={t().colours[colour()]} />}
          </Index>
        </Fact>
      </Show>
    </dl>
  )
}
