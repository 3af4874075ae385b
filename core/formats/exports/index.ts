import type { Language } from '../../../locales/languages'
import type { Tournament } from '../../model'
import type { PlayerOrder } from '../../views/player-list'
import { CSV_TYPE, writeCsv } from '../csv'
import { crosstableGrids, type GridOptions, standingsGrids } from '../grids'
import { type PgnOptions, writePgn } from '../pgn'
import { type TrfVariant, writeTrf } from '../trf/write'
import { type ExportedFile, fileOf, trfFile } from './file'
import { playersGrids } from './players'

export const TABLES = { standings: standingsGrids, crosstable: crosstableGrids, players: playersGrids }

export type TableName = keyof typeof TABLES

export interface ExportOrder extends PgnOptions, Pick<GridOptions, 'category' | 'club' | 'federation'> {
  readonly format: TrfVariant | TableName | 'pgn'
  /** For PGN the only round, and for a table the last. */
  readonly round?: number
  /** For the player list. Without it, a team event's goes by team. */
  readonly order?: PlayerOrder
  readonly language: Language
}

/** The server and the browser both make their downloads here. */
export function exportedFile(tournament: Tournament, order: ExportOrder): ExportedFile {
  const { format, round, language } = order
  switch (format) {
    case 'pgn': {
      const ending = round ? `round-${round}.pgn` : 'games.pgn'
      return fileOf(tournament, ending, 'application/x-chess-pgn; charset=utf-8', writePgn(tournament, order))
    }
    case 'standings':
    case 'crosstable':
    case 'players': {
      const content = writeCsv(TABLES[format](tournament, { ...order, afterRound: round }), language)
      return fileOf(tournament, `${format}.csv`, CSV_TYPE, content)
    }
    default:
      return trfFile(tournament, format, writeTrf(tournament, format))
  }
}
