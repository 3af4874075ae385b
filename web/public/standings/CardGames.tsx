import { createMemo, Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import { formatPoints } from '../../../core/model/points'
import type { RatedGame } from '../../../core/standings/ratings/change'
import { hasRating } from '../../../core/standings/scores/participant'
import { isForfeit, type ScoredRound } from '../../../core/standings/scores/scored-round'
import { titled } from '../../../core/text/names'
import { formatOutcome } from '../../../core/views/crosstable'
import type { CardLine, PlayerCard } from '../../../core/views/player-card'
import { noteOn } from './parts'
import { signed, type ViewProps } from './view'

type CardProps = ViewProps & { card: PlayerCard }

/** It does without `Show` in its usual cells, since on the server each one adds much to a row's cost. */
function GameRow(props: { view: CardProps; line: CardLine; withStrength: boolean }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.view.language]
  const scored = (): ScoredRound => props.line.scored
  const rated = (): RatedGame | undefined =>
    props.view.card.ratingChange?.games.find(({ round }) => round === scored().round)
  function side(): JSX.Element {
    const { kind, colour } = scored()
    if (kind !== 'game' || !colour) return null
    return <span class="side" data-colour={colour} role="img" aria-label={t().colours[colour]} />
  }
  function opponent(): { name: string; href: string } | undefined {
    const other = props.line.opponent
    return other && { name: titled(other), href: props.view.links.player(other.id) }
  }
  const note = (): string => [noteOn(scored(), t()), isForfeit(scored()) && t().noColour].filter(Boolean).join(' ')
  function strength(): JSX.Element {
    const { gamePoints } = scored()
    return gamePoints === undefined ? props.line.opponent?.rating : formatPoints(gamePoints)
  }
  // What a bye earns in a system with its own scoring is no result. The system shows it beside this table.
  const outcome = (): string =>
    scored().earned ? '' : formatOutcome({ ...scored(), points: scored().matchPoints ?? scored().points })
  return (
    <tr>
      <td class="numeric slim muted">{scored().round}</td>
      <td>
        {side()}{' '}
        {props.line.opponent ? (
          <a href={opponent()?.href}>{opponent()?.name}</a>
        ) : (
          <span class="muted">{t().kinds[scored().kind]}</span>
        )}
        {note() && <small>{note()}</small>}
      </td>
      {props.withStrength && <td class="numeric slim muted">{strength()}</td>}
      <td class="centred slim">
        <b>{outcome()}</b>
      </td>
      {props.view.card.ratingChange && (
        <>
          <td class="numeric slim muted wide-only">{rated()?.expected.toFixed(2)}</td>
          <td class="numeric slim muted">
            <Show when={rated()}>{(game) => signed(game().change, 1)}</Show>
          </td>
        </>
      )}
    </tr>
  )
}

export function CardGames(props: CardProps): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const lines = createMemo(() => props.card.lines.slice(0, props.card.ranking.afterRound))
  const withStrength = createMemo(
    () => props.card.ranking.teams || lines().some(({ opponent }) => opponent && hasRating(opponent)),
  )
  return (
    <div class="table-frame">
      <table class="table card-games" aria-label={t().games}>
        <thead>
          <tr>
            <th scope="col">{t().round}</th>
            <th scope="col">{t().opponent}</th>
            <Show when={withStrength()}>
              <th scope="col">{props.card.ranking.teams ? rankingText[props.language].scores.GP.short : t().rating}</th>
            </Show>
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
          <Index each={lines()}>{(line) => <GameRow view={props} line={line()} withStrength={withStrength()} />}</Index>
        </tbody>
      </table>
    </div>
  )
}
