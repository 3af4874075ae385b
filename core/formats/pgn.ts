import { startFen } from '../chess960'
import { type Board, type Player, RESULTS, type Round, type Tournament } from '../model'
import { withoutOpenEdit } from '../tournament/open-edit'
import { roundSheet, type Sheet, type SheetBoard } from '../views/round-sheet'
import { oneLine, readFideId } from './person'
import { pgnTimeControl } from './pgn-time-control'

export interface PgnOptions {
  /** Every round if left out. */
  readonly round?: number
  readonly fromBoard?: number
  readonly toBoard?: number
  /** Writes the round as `3.12` and adds a Board tag. */
  readonly boardNumbers?: boolean
}

/** A tag without a value is left out: live-board software rejects a placeholder such as `-` for a rating. */
type Tag = readonly [name: string, value: string | number | null | undefined | false]

const tagLine = ([name, value]: Tag): string[] =>
  value ? [`[${name} "${oneLine(String(value)).replace(/[\\"]/g, '\\$&')}"]`] : []

/** PGN has three results. A penalised one is none of them. */
function resultOf({ result }: Board): string {
  if (!result) return '*'
  const { white, black } = RESULTS[result]
  return { 'win loss': '1-0', 'draw draw': '1/2-1/2', 'loss win': '0-1' }[`${white} ${black}` as string] ?? '*'
}

function playerTags(side: 'White' | 'Black', player: Player, { teams }: Sheet): Tag[] {
  return [
    [`${side}Elo`, player.fideRating],
    [`${side}Title`, player.title],
    [`${side}FideId`, readFideId(player.fideId)],
    [`${side}Team`, teams.get(player.id)?.name],
  ]
}

const positionTags = ({ startPosition }: Round): Tag[] =>
  startPosition === null
    ? []
    : [
        ['Variant', 'Chess960'],
        ['SetUp', '1'],
        ['FEN', startFen(startPosition)],
      ]

/** The headers of each game, for live boards and for typing in score sheets. There are no moves. */
export function writePgn(tournament: Tournament, options: PgnOptions = {}): string {
  const { fromBoard = 1, toBoard = Number.POSITIVE_INFINITY, boardNumbers = true } = options
  const { name, details, schedule } = tournament.settings
  const game = (sheet: Sheet, { board, white, black }: SheetBoard): string[] => {
    const { round } = sheet
    if (!white || !black || board.number < fromBoard || board.number > toBoard) return []
    const date = board.playedOn ?? board.postponed?.agreedDate ?? schedule[round.number - 1]?.date
    const tags: Tag[] = [
      ['Event', name],
      ['Site', details.city || '?'],
      ['Date', date?.replaceAll('-', '.') ?? '????.??.??'],
      ['Round', boardNumbers ? `${round.number}.${board.number}` : round.number],
      ['White', white.name],
      ['Black', black.name],
      ['Result', resultOf(board)],
      ['Board', boardNumbers && board.number],
      ...playerTags('White', white, sheet),
      ...playerTags('Black', black, sheet),
      ['TimeControl', pgnTimeControl(details.timeControlCode)],
      ['Termination', board.result && !RESULTS[board.result].played && 'abandoned'],
      ...positionTags(round),
    ]
    return [`${tags.flatMap(tagLine).join('\n')}\n\n${resultOf(board)}\n\n`]
  }
  return tournament.rounds
    .filter(({ number }) => number === (options.round ?? number))
    .map((round) => roundSheet(tournament, { ...round, ...withoutOpenEdit(round) }))
    .flatMap((sheet) => sheet.boards.flatMap((row) => game(sheet, row)))
    .join('')
}
