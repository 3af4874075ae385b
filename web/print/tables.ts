import { publicText } from '#locales/public'
import { byName } from '../../core/alphabet'
import type { Cell, Grid, GridColumn } from '../../core/formats/grids'
import { type Board, type Colour, formatResult, opposite, type Player, type Round, type TeamId } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import { calledOffPlayers } from '../../core/public/matches'
import { isTeamEvent } from '../../core/systems/traits'
import { numbered } from '../../core/tournament/numbers'
import { roundsByPlayer, totalPoints } from '../../core/tournament/player-rounds'
import { hasLeft } from '../../core/tournament/seating'
import { teamNameOf } from '../../core/tournament/teams'
import { dotted, marked } from '../public/wording'
import { boardLabel, boardsOf, finalScores, hasWithdrawn, type Job, roundFacts, seatName, teamOf, titled } from './job'

/** A row that is a string is a heading across the table. */
export interface PrintedTable {
  readonly title: string
  readonly facts?: string
  /** Why it is not final, if it is not. */
  readonly caveat?: string
  readonly columns: readonly GridColumn[]
  readonly rows: readonly (readonly Cell[] | string)[]
}

export type Column = readonly [heading: string, kind: GridColumn['kind']]

/** Leaves out the columns in which nothing stands, except a round's, which is there to be written in. */
export function tableOf(
  head: Omit<PrintedTable, 'columns' | 'rows'>,
  all: readonly Column[],
  rows: PrintedTable['rows'],
): PrintedTable {
  const isUsed = all.map(
    ([, kind], at) => kind === 'round' || rows.some((row) => typeof row !== 'string' && (row[at] ?? '') !== ''),
  )
  return {
    ...head,
    columns: all.filter((_, at) => isUsed[at]).map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => (typeof row === 'string' ? row : row.filter((_, at) => isUsed[at]))),
  }
}

const headOf = (job: Job, round: Round, name: string): Omit<PrintedTable, 'columns' | 'rows'> => ({
  title: `${name} · ${job.text.round({ round: round.number })}`,
  facts: roundFacts(job, round),
  caveat: round.handEdit ? job.text.beingEdited : undefined,
})

/** Those without a board: the byes and, if asked for, whoever is in the event but not in the round. */
function idlePlayers({ tournament, language, text }: Job, round: Round, absentees: boolean): [Player, string][] {
  const seated = new Set(round.boards.flatMap(({ white, black }) => [white, black]))
  const byes = new Map(round.byes.map(({ player, kind }) => [player, kind]))
  const isOdd = ({ id }: Player): boolean => byes.get(id) === 'pairing-allocated' || byes.get(id) === 'rest'
  const isAbsent = ({ id, status, firstRound }: Player): boolean =>
    byes.has(id) || (status === 'active' && firstRound <= round.number && !isTeamEvent(tournament.settings))
  const idle = byName(tournament.players, language).filter(({ id }) => !seated.has(id))
  return [...idle.filter(isOdd), ...idle.filter((player) => absentees && !isOdd(player) && isAbsent(player))].map(
    (player) => {
      const kind = byes.get(player.id)
      return [player, kind ? publicText[language].byes[kind] : text.notPaired]
    },
  )
}

function matchHeadings(job: Job, round: Round): Map<number, string> {
  const scores = finalScores(job, round)
  function name(id: TeamId, match: number): string {
    const team = job.tournament.teams.find((each) => each.id === id)
    return team ? marked(team.name, hasLeft(team) && !scores.has(match), job.language) : ''
  }
  return new Map(
    round.matches.map(({ number, white, black }) => [
      number,
      dotted(`${number}. ${name(white, number)} – ${name(black, number)}`, scores.get(number)),
    ]),
  )
}

export function pairingsTable(job: Job, round: Round, absentees: boolean): PrintedTable {
  const { tournament, text, language } = job
  const histories = roundsByPlayer(tournament, tournament.rounds.slice(0, round.number - 1))
  const showsScores = round.system === 'swiss' && round.number > 1
  const side = (player: Player | undefined, name = titled(player)): Cell[] => [
    name,
    job.rating(player),
    player && showsScores ? toDecimal(totalPoints(histories.get(player.id) ?? [])) : null,
  ]
  const rowOf = (board: Board): Cell[] => {
    const seated = (colour: Colour): Cell[] => side(job.player(board[colour]), seatName(job, round, board, colour))
    const outcome = board.result ? formatResult(board.result) : (board.postponed && text.postponed) || ''
    return [boardLabel(job, board), ...seated('white'), outcome, ...seated('black')]
  }
  const categoryOf = (board: Board | undefined): string | undefined =>
    tournament.settings.categories.find(({ id }) => id === board?.category)?.name
  const shown = boardsOf(round)
  // A match is named even if it has no games. A category is named above its first board.
  const inMatches = [...matchHeadings(job, round)].flatMap(([number, heading]) => [
    heading,
    ...shown.filter(({ match }) => match?.number === number).map(rowOf),
  ])
  const boards = shown
    .filter(({ match }) => !match)
    .flatMap((board, at, all) => {
      const heading = categoryOf(board)
      return heading && heading !== categoryOf(all[at - 1]) ? [heading, rowOf(board)] : [rowOf(board)]
    })
  const teamByes = round.teamByes.map(
    ({ team, kind }) => `${teamNameOf(tournament, team)}: ${publicText[language].byes[kind]}`,
  )
  const idle = idlePlayers(job, round, absentees).map(([player, why]) => ['', ...side(player), '–', why, null, null])
  const seat = (colour: string): Column[] => [
    [colour, 'name'],
    [text.rating, 'number'],
    [text.points, 'points'],
  ]
  return tableOf(
    headOf(job, round, text.documents.pairings.name),
    [[text.board, 'number'], ...seat(text.white), [text.result, 'round'], ...seat(text.black)],
    [...inMatches, ...boards, ...teamByes, ...idle],
  )
}

export function byNameTable(job: Job, round: Round, absentees: boolean): PrintedTable {
  const { text, tournament, language } = job
  const calledOff = calledOffPlayers(round).map(
    ([id, by]) => [job.player(id), publicText[language].calledOff[by]] as const,
  )
  const places = new Map<Player | undefined, Cell[]>(
    [...idlePlayers(job, round, absentees), ...calledOff].map(([player, why]) => [
      player,
      [player?.name ?? '', '–', '', why],
    ]),
  )
  for (const board of boardsOf(round)) {
    for (const [colour, sign] of [
      ['white', '○'],
      ['black', '●'],
    ] as const) {
      const player = job.player(board[colour])
      const name = marked(player?.name ?? '', hasWithdrawn(job, round, board, colour), language)
      const opponent = seatName(job, round, board, opposite(colour))
      places.set(player, [name, boardLabel(job, board), `${sign}\u00a0${text[colour]}`, opponent])
    }
  }
  const listed = byName(tournament.players, language).filter((player) => places.has(player))
  return tableOf(
    headOf(job, round, text.documents['by-name'].name),
    [
      [text.name, 'name'],
      [text.board, 'points'],
      [text.colour, 'text'],
      [text.opponent, 'name'],
    ],
    listed.map((player) => places.get(player) ?? []),
  )
}

export function playersTable(job: Job): PrintedTable {
  const { text, tournament } = job
  const players = numbered(tournament).players.toSorted((a, b) => (a.pairingNumber ?? 0) - (b.pairingNumber ?? 0))
  return tableOf(
    { title: text.documents.players.name, caveat: tournament.numbering ? undefined : text.provisionalNumbers },
    [
      [text.number, 'number'],
      [text.title, 'text'],
      [text.name, 'name'],
      [text.rating, 'number'],
      [text.federation, 'text'],
      [isTeamEvent(tournament.settings) ? text.team : text.club, 'name'],
      ['FIDE ID', 'number'],
      [text.remark, 'text'],
    ],
    players.map((player) => [
      player.pairingNumber,
      player.title,
      player.name,
      job.rating(player),
      player.federation,
      isTeamEvent(tournament.settings) ? teamOf(job, player) : player.club,
      player.fideId,
      hasLeft(player) ? text.left : '',
    ]),
  )
}

export const gridTable = ({ text }: Job, name: string, grid: Grid): PrintedTable => ({
  title: grid.afterRound > 0 ? `${name} · ${text.afterRound({ round: grid.afterRound })}` : name,
  facts: grid.category ?? undefined,
  caveat: grid.notFinal ? text.notFinal : undefined,
  columns: grid.columns,
  rows: grid.rows,
})
