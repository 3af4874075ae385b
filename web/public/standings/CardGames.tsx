import { Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import { formatPoints } from '../../../core/model/points'
import type { RatedGame } from '../../../core/standings/ratings/change'
import { isForfeit } from '../../../core/standings/scores/scored-round'
import { titled } from '../../../core/text/names'
import { formatOutcome } from '../../../core/views/crosstable'
import type { CardLine, PlayerCard } from '../../../core/views/player-card'
import { noteOn } from './parts'
import { signed, type ViewProps } from './view'

type CardProps = ViewProps & { card: PlayerCard }

function GameRow(props: CardProps & CardLine): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const rated = (): RatedGame | undefined =>
    props.card.ratingChange?.games.find(({ round }) => round === props.scored.round)
  const note = (): string =>
    [noteOn(props.scored, t()), isForfeit(props.scored) && t().noColour].filter(Boolean).join(' ')
  // What a bye earns in a system with its own scoring is no result. The system shows it beside this table.
  const outcome = (): string =>
    props.scored.earned
      ? ''
      : formatOutcome({ ...props.scored, points: props.scored.matchPoints ?? props.scored.points })
  return (
    <tr>
      <td class="numeric slim muted">{props.scored.round}</td>
      <td>
        <Show when={props.scored.kind === 'game' && props.scored.colour}>
          {(colour) => <span class="side" data-colour={colour()} role="img" aria-label={t().colours[colour()]} />}
        </Show>{' '}
        <Show when={props.opponent} fallback={<span class="muted">{t().kinds[props.scored.kind]}</span>}>
          {(other) => <a href={props.links.player(other().id)}>{titled(other())}</a>}
        </Show>
        <Show when={note()}>{(words) => <small>{words()}</small>}</Show>
      </td>
      <td class="numeric slim muted">
        {props.scored.gamePoints === undefined ? props.opponent?.rating : formatPoints(props.scored.gamePoints)}
      </td>
      <td class="centred slim">
        <b>{outcome()}</b>
      </td>
      <Show when={props.card.ratingChange}>
        <td class="numeric slim muted wide-only">{rated()?.expected.toFixed(2)}</td>
        <td class="numeric slim muted">
          <Show when={rated()}>{(game) => signed(game().change, 1)}</Show>
        </td>
      </Show>
    </tr>
  )
}

export function CardGames(props: CardProps): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <div class="table-frame">
      <table class="table card-games" aria-label={t().games}>
        <thead>
          <tr>
            <th scope="col">{t().round}</th>
            <th scope="col">{t().opponent}</th>
            <th scope="col">{props.card.ranking.teams ? rankingText[props.language].scores.GP.short : t().rating}</th>
            <th scope="col">{props.card.ranking.teams ? rankingText[props.language].scores.MP.short : t().result}</th>
            <Show when={props.card.ratingChange}>
              <th scope="col" class="wide-only">
                {t().expected}
              </th>
              <th scope="col" class="numeric">
                <abbr title={t().ratingChange}>±</abbr>
              </th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <Index each={props.card.lines.slice(0, props.card.ranking.afterRound)}>
            {(line) => <GameRow {...props} scored={line().scored} opponent={line().opponent} />}
          </Index>
        </tbody>
      </table>
    </div>
  )
}
