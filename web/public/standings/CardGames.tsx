import { Index, type JSX, Show } from 'solid-js'
import { formatPoints } from '../../../core/model/points'
import type { PlayerCard } from '../../../core/standings/card'
import { formatOutcome } from '../../../core/standings/crosstable'
import type { RatedGame } from '../../../core/standings/ratings/change'
import type { Participant } from '../../../core/standings/scores/participant'
import { isForfeit, type ScoredRound } from '../../../core/standings/scores/scored-round'
import { noteOn } from './parts'
import { type StandingsText, standingsText } from './text'
import { signed, type ViewProps } from './view'

type CardProps = ViewProps & { card: PlayerCard }

function GameRow(props: CardProps & { scored: ScoredRound }): JSX.Element {
  const t = (): StandingsText => standingsText[props.language]
  const opponent = (): Participant | undefined =>
    props.scored.opponent ? props.card.table.participants.get(props.scored.opponent) : undefined
  const rated = (): RatedGame | undefined =>
    props.card.ratingChange?.games.find(({ round }) => round === props.scored.round)
  const note = (): string =>
    [noteOn(props.scored, t()), isForfeit(props.scored) && t().noColour].filter(Boolean).join(' ')
  // What a bye earns on a ladder is no result, and stands in the working beside this table.
  const outcome = (): string =>
    props.scored.ladderWorth
      ? ''
      : formatOutcome({ ...props.scored, points: props.scored.matchPoints ?? props.scored.points })
  return (
    <tr>
      <td class="numeric slim muted">{props.scored.round}</td>
      <td>
        <Show when={props.scored.kind === 'game' && props.scored.colour}>
          {(colour) => <span class="side" data-colour={colour()} role="img" aria-label={t().colours[colour()]} />}
        </Show>{' '}
        <Show when={opponent()} fallback={<span class="muted">{t().kinds[props.scored.kind]}</span>}>
          {(other) => (
            <a href={props.links.player(other().id)}>{[other().title, other().name].filter(Boolean).join(' ')}</a>
          )}
        </Show>
        <Show when={note()}>{(words) => <small>{words()}</small>}</Show>
      </td>
      <td class="numeric slim muted">
        {props.scored.gamePoints === undefined ? opponent()?.rating : formatPoints(props.scored.gamePoints)}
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
  const t = (): StandingsText => standingsText[props.language]
  return (
    <div class="table-frame">
      <table class="table card-games" aria-label={t().games}>
        <thead>
          <tr>
            <th scope="col">{t().round}</th>
            <th scope="col">{t().opponent}</th>
            <th scope="col">{props.card.table.teams ? t().scoresShort.GP : t().rating}</th>
            <th scope="col">{props.card.table.teams ? t().scoresShort.MP : t().result}</th>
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
          <Index each={props.card.row.history}>{(scored) => <GameRow {...props} scored={scored()} />}</Index>
        </tbody>
      </table>
    </div>
  )
}
