import type { Colour } from '../../core/model'
import { titled } from '../../core/text/names'
import { wasPlayed } from '../../core/tournament/boards'
import type { SheetMatch } from '../../core/views/matches'
import type { Sheet, SheetBoard } from '../../core/views/round-sheet'
import { marked } from '../public/wording'
import type { PrintSource } from './source'

/** The games that need a card and score sheets, which a forfeit does not. */
export const gamesOf = ({ boards }: Sheet): SheetBoard[] =>
  boards.filter(({ board, white, black }) => white && black && (!board.result || wasPlayed(board)))

/** Who has a seat, marked if they have left while the game is open. */
export const seatName = ({ language }: PrintSource, row: SheetBoard, colour: Colour): string =>
  marked(titled(row[colour]), row.withdrawn[colour], language)

const DISCS = { white: '○', black: '●' }

export const colourLabel = ({ text }: PrintSource, colour: Colour): string => `${DISCS[colour]}\u00a0${text[colour]}`

/** `12`, or `12 (A)` for someone with a fixed table. A team's board adds the `3.4` that spectators know it by. */
export function boardLabel({ board, label, table }: SheetBoard): string {
  const labels = [board.match && label, table].filter(Boolean)
  return labels.length > 0 ? `${board.number} (${labels.join(', ')})` : `${board.number}`
}

/** Paper cannot be kept up to date, so it has a match's score only once the match is over. */
export function finalScore({ match, score, running }: SheetMatch): string | undefined {
  if (running) return undefined
  return match.forfeitedBy ? `${score} FF` : score
}
