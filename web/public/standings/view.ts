import type { ParticipantId } from '../../../core/model'
import type { Standings } from '../../../core/standings/types'
import type { Language } from '../../../locales/languages'

export interface StandingsLinks {
  /** The address of the page that shows this participant's card. */
  player(id: ParticipantId): string
}

/** The views here take props and give markup, so the Worker can render them as well as the app. */
export interface ViewProps {
  language: Language
  links: StandingsLinks
}

export interface TableProps extends ViewProps {
  table: Standings
}

export const workingAnchor = (column: number): string => `tie-break-${column + 1}`

export const nameIn = (table: Standings, id: ParticipantId | null): string =>
  (id && table.participants.get(id)?.name) ?? ''

export const signed = (figure: number, decimals = 0): string =>
  `${figure < 0 ? '−' : '+'}${Math.abs(figure).toFixed(decimals)}`
