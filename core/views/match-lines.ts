import type { Colour } from '../model'
import { homeColour } from '../standings/scores/team-scores'
import { colourOn } from '../tournament/line-ups'
import type { SheetMatch } from './matches'
import { inMatch, type Sheet, type SheetBoard } from './round-sheet'

export interface MatchLine {
  /** Undefined for a board that an imported match does not have. */
  readonly row: SheetBoard | undefined
  /** Of the first-named team's player. */
  readonly colour: Colour
}

/** A match from board 1 down, as the two teams see it. */
export function matchLines({ tournament: { settings }, allBoards, teams }: Sheet, shown: SheetMatch): MatchLine[] {
  const rows = inMatch(allBoards, shown)
  return Array.from({ length: settings.team.boards }, (_, index) => {
    const row = rows.find(({ board }) => board.match?.board === index + 1)
    const colour = row ? homeColour(settings, shown.match, row.board, teams) : colourOn(settings, index + 1, 'white')
    return { row, colour }
  })
}
