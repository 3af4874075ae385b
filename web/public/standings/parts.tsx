import { children, Index, type JSX, type ParentProps, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import type { ParticipantId } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import type { Ranking, RankingRow } from '../../../core/standings/ranking'
import type { ScoredRound } from '../../../core/standings/scores/scored-round'
import { describeTieBreakProblem } from '../../../core/text/tie-break-problems'
import { tieBreakName } from '../../../core/text/tie-breaks'
import type { TableFilter } from '../../../core/views/affiliations'
import { notesOn, remarkOn } from '../../../core/views/ranking-wording'
import type { Language } from '../../../locales/languages'
import type { ViewProps } from './view'

/** What to know about a round that is no finished game. */
export function noteOn(scored: ScoredRound, text: PublicStandingsText): string | undefined {
  if (scored.annulled) return text.annulled
  if (scored.open) return scored.result ? text.provisional({ points: formatPoints(scored.points) }) : text.stillOpen
  return scored.opponent && scored.kind !== 'game' ? `${text.kinds[scored.kind]}.` : undefined
}

export function RowName(props: ViewProps & { row: RankingRow }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <>
      <Show when={props.row.title}>
        <i>{props.row.title}</i>{' '}
      </Show>
      <a href={props.links.player(props.row.id)}>{props.row.name}</a>
      <Show when={props.row.open}>
        <abbr title={t().openGame}>*</abbr>
      </Show>
      <Show when={remarkOn(props.row, props.language)}>{(status) => [' ', <span class="badge">{status()}</span>]}</Show>
    </>
  )
}

export function NotFinal(props: { table: Ranking; language: Language }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <Show when={props.table.notFinal}>
      <p class="notice" data-tone="warning">
        <strong>{t().notFinal}</strong>{' '}
        <span>{[t().notFinalWhy, props.table.anyProvisional && t().provisionalWhy].filter(Boolean).join(' ')}</span>
      </p>
    </Show>
  )
}

/** A name, and beside it the federation and the club if they tell the rows apart. */
export function PlaysFor(props: ParentProps<{ id: ParticipantId; filter: TableFilter }>): JSX.Element {
  const names = (): string[] => props.filter.shown.map((kind) => props.filter.nameOf(props.id, kind)).filter(Boolean)
  return (
    <Show when={names().length > 0} fallback={props.children}>
      <span class="who">{props.children}</span> <span class="plays-for">{names().join(' · ')}</span>
    </Show>
  )
}

export function Nobody(props: { filter: TableFilter; language: Language }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return <p class="card muted">{props.filter.name ? t().nobodyFrom({ name: props.filter.name }) : t().nobody}</p>
}

export function TableNotes(props: { table: Ranking; filter: TableFilter; language: Language }): JSX.Element {
  const notes = (): string[] => notesOn(props.table, props.language, props.filter)
  return <Index each={notes()}>{(note) => <p class="muted small">{note()}</p>}</Index>
}

/** The score and the tie-breaks, in the order in which they rank. */
export function ScoreHeadings(props: { table: Ranking; language: Language }): JSX.Element {
  function headings(): { name: string; short: string }[] {
    const { columns, beforeScore, scoreName } = props.table
    return columns
      .map((column) => ({ name: tieBreakName(column, props.language), short: column.code }))
      .toSpliced(beforeScore, 0, rankingText[props.language].scores[scoreName])
  }
  return (
    <Index each={headings()}>
      {(heading, at) => (
        <th scope="col" classList={{ score: at === props.table.beforeScore }}>
          <abbr title={heading().name}>{heading().short}</abbr>
        </th>
      )}
    </Index>
  )
}

/** A row's cells under `ScoreHeadings`: its score, in its place among the cells of the tie-breaks. */
export function ScoreCells(props: { table: Ranking; score: JSX.Element; children: JSX.Element }): JSX.Element {
  const tieBreaks = children(() => props.children)
  const score = children(() => props.score)
  return <>{tieBreaks.toArray().toSpliced(props.table.beforeScore, 0, ...score.toArray())}</>
}

/** Spells out the codes, since a phone shows no tooltips, and says which tie-breaks were left out. */
export function TieBreakLegend(props: { table: Ranking; language: Language }): JSX.Element {
  return (
    <ul class="standings-legend">
      <Index each={props.table.columns}>
        {(column) => (
          <li>
            <b>{column().code}</b> {tieBreakName(column(), props.language)}
          </li>
        )}
      </Index>
      <Index each={props.table.dropped}>
        {(dropped) => <li>{describeTieBreakProblem(dropped(), props.language)}</li>}
      </Index>
    </ul>
  )
}
