import { Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import type { Ranking, RankingRow } from '../../../core/standings/ranking'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import { tieBreakName } from '../../../core/text/tie-breaks'
import type { PlayerCard } from '../../../core/views/player-card'
import { remarkOn } from '../../../core/views/ranking-wording'
import type { Language } from '../../../locales/languages'
import { CardFacts } from './CardFacts'
import { CardGames } from './CardGames'
import { PlaceChart } from './PlaceChart'
import { NotFinal } from './parts'
import { partsOf, type RowChoice, type ViewProps, type WithRankingParts, workingAnchor } from './view'
import { WorkingView } from './WorkingView'

/** What decided against the neighbours, where that was not the score. */
function neighbourWords({ ranking: table, row }: PlayerCard, language: Language): string {
  const text = publicStandingsText[language]
  const level = table.rowsLevelWith(row.id)
  const index = level.indexOf(row)
  const about = (
    other: RankingRow | undefined,
    step: RankingRow['behindOn'] | undefined,
    say: typeof text.behind,
  ): string => {
    if (!other || row.rank === null) return ''
    if (step === 'level') return text.levelWith({ name: other.name })
    const column = typeof step === 'number' && table.columns[step]
    return column ? say({ name: other.name, tieBreak: tieBreakName(column, language) }) : ''
  }
  const below = level[index + 1]
  const words = [about(level[index - 1], row.behindOn, text.behind), about(below, below?.behindOn, text.aheadOf)]
  return words.filter(Boolean).join(' ')
}

/** Title, rating, federation, club and pairing number, for under the name. */
export function aboutPlayer(row: RankingRow, language: Language): string {
  const text = publicStandingsText[language]
  const number = row.pairingNumber !== null && text.pairingNumber({ number: row.pairingNumber })
  return [row.title, row.rating, row.federation, row.club, number, remarkOn(row, language)].filter(Boolean).join(' · ')
}

type CardProps = ViewProps & { card: PlayerCard }

/** The figures, the games and the place by round. */
export function CardRecord(props: CardProps & WithRankingParts): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <>
      <NotFinal table={props.card.ranking} language={props.language} />
      <CardFacts card={props.card} language={props.language} />
      <div class="card-columns">
        <CardGames card={props.card} language={props.language} links={props.links} />
        <Show when={partsOf(props, props.card.ranking)?.Score} keyed>
          {(Score) => (
            <figure class="card">
              <Score table={props.card.ranking} id={props.card.row.id} language={props.language} />
            </figure>
          )}
        </Show>
        <Show when={props.card.places.filter((place) => place !== null).length > 1}>
          <figure class="card stack tight">
            <figcaption class="muted small">{t().placeByRound}</figcaption>
            <PlaceChart places={props.card.places} language={props.language} />
          </figure>
        </Show>
      </div>
    </>
  )
}

/** The tie-breaks that a card takes apart. Someone without a place has none. */
export const workedColumns = ({ row, ranking }: PlayerCard): Ranking['columns'] =>
  row.rank === null ? [] : ranking.columns

export function CardWorkings(props: CardProps & Pick<RowChoice, 'span'>): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const columnAt = (index: number): number => (props.span?.from ?? 0) + index
  return (
    <Show when={workedColumns(props.card).length > 0}>
      <div>
        <h2>{t().tieBreaks}</h2>
        <p class="muted">{neighbourWords(props.card, props.language)}</p>
      </div>
      <div class="card-workings">
        <Index each={workedColumns(props.card).slice(props.span?.from, props.span?.to)}>
          {(column, index) => (
            <section class="card stack tight" id={workingAnchor(columnAt(index))}>
              <h3>
                <span>{tieBreakName(column(), props.language)}</span>{' '}
                <span>{formatDecimal(props.card.row.values[columnAt(index)] ?? null)}</span>
              </h3>
              <WorkingView
                table={props.card.ranking}
                id={props.card.row.id}
                column={columnAt(index)}
                language={props.language}
              />
            </section>
          )}
        </Index>
      </div>
    </Show>
  )
}

/** Everything below the player's name, which the page around it gives. */
export function PlayerCardView(props: CardProps & WithRankingParts): JSX.Element {
  return (
    <Show when={props.card.ranking.afterRound > 0}>
      <div class="stack">
        <CardRecord {...props} />
        <CardWorkings {...props} />
      </div>
    </Show>
  )
}
