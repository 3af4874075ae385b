import { Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import { formatPoints } from '../../../core/model/points'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import type { PlayerCard } from '../../../core/views/player-card'
import type { Language } from '../../../locales/languages'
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
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const extra = (): number => props.card.row.extraPoints
  const when = (): string =>
    props.card.ranking.final ? t().final : t().afterRound({ round: props.card.ranking.afterRound })
  return (
    <dl class="card card-facts">
      <Show when={props.card.row.rank}>
        {(rank) => (
          <Fact label={props.card.ranking.category?.name ?? t().place} note={when()}>
            {t().placeOf({ place: rank(), count: props.card.ranking.placeCount })}
          </Fact>
        )}
      </Show>
      <Fact
        label={rankingText[props.language].scores[props.card.ranking.scoreName].name}
        note={extra() !== 0 && t().extraPoints({ points: formatPoints(extra()) })}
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
            <Fact
              label={t().expectedScore}
              note={t().scored({ score: formatDecimal(change().score), games: change().games.length })}
            >
              {change().expected.toFixed(2)}
            </Fact>
            <Fact label={t().ratingChange} note={t().estimate({ k: change().k })}>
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
