import type { Component } from 'solid-js'
import type { PairingSystemName, ParticipantId } from '../../../core/model'
import type { Ranking, RankingRow } from '../../../core/standings/ranking'
import { hasRating } from '../../../core/standings/scores/participant'
import type { TableFilter } from '../../../core/views/affiliations'
import type { Language } from '../../../locales/languages'

export interface StandingsLinks {
  /** The address of the page that shows this participant's card. */
  player(id: ParticipantId): string
  /** The address of the page with a tie-break's working, if that is not simply the card's. */
  working?(id: ParticipantId, column: number): string
}

/** The views here take props and give markup, so the Worker can render them as well as the app. */
export interface ViewProps {
  language: Language
  links: StandingsLinks
}

/** Which rows a table shows. */
export interface RowChoice {
  filter: TableFilter
  /** Counted from 0, among those that pass the filter. By default it shows all. */
  span?: { readonly from: number; readonly to: number }
  /** Gives each row an `id`, so that an address can lead to it. */
  anchored?: boolean
  /** Whose followers see a row marked. By default it is the participant alone. */
  whoIsIn?(id: ParticipantId): readonly ParticipantId[]
}

export const rowsChosen = <Row extends RankingRow>(rows: readonly Row[], { filter, span }: RowChoice): Row[] =>
  rows.filter(filter.has).slice(span?.from, span?.to)

/** It goes by the whole table, so that all its parts have the same columns. */
export const hasRatings = (rows: readonly RankingRow[], { filter }: RowChoice): boolean =>
  rows.some((row) => hasRating(row) && filter.has(row))

export interface TableProps extends ViewProps, RowChoice {
  table: Ranking
}

/** What `web/systems/NAME/public/ranking.tsx` exports. It may use only what the Worker can render. */
export interface RankingParts {
  readonly system: PairingSystemName
  /** Takes the place of the table of points and tie-breaks. */
  readonly Table?: Component<TableProps>
  /** How one row's score comes about, beside the games on a card. */
  readonly Score?: Component<{ table: Ranking; id: ParticipantId; language: Language }>
}

/** The systems build on the views here, so whoever shows a ranking hands their parts in. */
export interface WithRankingParts {
  rankingParts: readonly RankingParts[]
}

export const partsOf = ({ rankingParts }: WithRankingParts, { system }: Ranking): RankingParts | undefined =>
  rankingParts.find((parts) => parts.system === system)

export const workingAnchor = (column: number): string => `tie-break-${column + 1}`

export const nameIn = (table: Ranking, id: ParticipantId | null): string =>
  (id && table.participants.get(id)?.name) ?? ''

export const signed = (figure: number, decimals = 0): string =>
  `${figure < 0 ? '−' : '+'}${Math.abs(figure).toFixed(decimals)}`
