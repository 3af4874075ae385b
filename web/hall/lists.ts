import { hallText } from '#locales/hall'
import { publicText } from '#locales/public'
import { publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import { firstLetters } from '../../core/alphabet'
import { type Colour, formatResult, opposite, type Round } from '../../core/model'
import type { PublicTournament } from '../../core/public/model'
import { currentRound, publishedRounds, standingsRounds } from '../../core/public/progress'
import { publicSheet } from '../../core/public/sheet'
import type { Ranking, RankingRow } from '../../core/standings/ranking'
import { formatDecimal } from '../../core/standings/tie-breaks/working'
import { hasRecord, hasResults, isPostponed, wasPlayed } from '../../core/tournament/boards'
import type { SheetMatch } from '../../core/views/matches'
import { rankings } from '../../core/views/ranking'
import { notesOn, starredName } from '../../core/views/ranking-wording'
import { placesByName, type Sheet, type SheetBoard } from '../../core/views/round-sheet'
import type { Language } from '../../locales/languages'
import { dotted, marked, remarkOnScore, startOf, whyNoGame } from '../public/wording'

export const SCREEN_KINDS = ['names', 'results', 'standings'] as const
export type ScreenKind = (typeof SCREEN_KINDS)[number]

export interface Cell {
  readonly text: string
  /** Names share the width that the figures leave. */
  readonly holds: 'name' | 'figure'
  readonly quiet?: boolean
  readonly colour?: Colour
  /** In smaller type under the text. */
  readonly remark?: string
  /** The first letters of the name that gives its row a place in an alphabetical list. */
  readonly letters?: string
}

export interface List {
  readonly kind: ScreenKind
  readonly title: string
  readonly note?: string
  readonly headings: readonly Cell[]
  readonly rows: readonly (readonly Cell[])[]
}

const name = (text = '', colour?: Colour): Cell => ({ text, holds: 'name', colour })
const figure = (text: string | number | null, colour?: Colour): Cell => ({
  text: String(text ?? ''),
  holds: 'figure',
  colour,
})
const quiet = (cell: Cell): Cell => ({ ...cell, quiet: true })

/** It goes under the name beside the board number, since it would widen the column of numbers for every row. */
const fixedTable = ({ table }: SheetBoard, language: Language): string => table && publicText[language].table({ table })

function boardResult({ board }: SheetBoard, language: Language): Cell {
  if (isPostponed(board)) return { ...figure(''), remark: publicText[language].postponed }
  return figure(board.result && formatResult(board.result))
}

function matchRow(shown: SheetMatch, language: Language): Cell[] {
  const team = (side: 0 | 1): Cell => name(marked(shown.teams[side].name, shown.withdrawn[side], language))
  const score: Cell = { ...figure(shown.score), quiet: shown.running, remark: remarkOnScore(shown, language) }
  return [figure(shown.match.number), team(0), score, team(1)]
}

const seated = (row: SheetBoard, colour: Colour, language: Language): string =>
  marked(row[colour]?.name ?? '', row.withdrawn[colour], language)

function nameList(event: PublicTournament, sheet: Sheet, language: Language): List {
  const text = publicText[language]
  return {
    kind: 'names',
    title: dotted(text.roundByName({ round: sheet.round.number }), startOf(event, sheet.round.number, language)),
    // The board and colour come first: between the two names they would read as the opponent's.
    headings: [figure(text.board), name(text.name), name(text.opponent)],
    rows: placesByName(sheet, language).map(({ player, place }) => {
      const letters = firstLetters(player.name, language)
      if (place.kind !== 'board') {
        return [figure(''), { ...name(player.name), letters }, quiet(name(whyNoGame(place, language)))]
      }
      return [
        figure(place.row.label, place.colour),
        { ...name(seated(place.row, place.colour, language)), letters, remark: fixedTable(place.row, language) },
        quiet(name(seated(place.row, opposite(place.colour), language))),
      ]
    }),
  }
}

/** Before any result it goes with the pairings, since the list by name does not say which teams meet. */
function matchList({ round, matches, teamByes }: Sheet, language: Language): List {
  const text = publicText[language]
  const hasScores = hasResults(round)
  const rows = [
    [figure('#'), name(text.team), figure(text.result), name(text.team)],
    ...matches.map((match) => matchRow(match, language)),
    ...teamByes.map(({ team, kind }) => [figure(''), name(team.name), figure(''), quiet(name(text.byes[kind]))]),
  ].map((row) => (hasScores ? row : row.toSpliced(2, 1)))
  return {
    kind: hasScores ? 'results' : 'names',
    title: dotted(text.round({ round: round.number }), hasScores ? text.matches : text.pairings),
    headings: rows[0] ?? [],
    rows: rows.slice(1),
  }
}

function resultList({ round, boards }: Sheet, language: Language): List {
  const text = publicText[language]
  return {
    kind: 'results',
    title: dotted(text.round({ round: round.number }), hallText[language].results),
    headings: [
      figure(text.board),
      name(text.colours.white, 'white'),
      figure(text.result),
      name(text.colours.black, 'black'),
    ],
    rows: boards.map((row) => [
      figure(row.label),
      { ...name(seated(row, 'white', language)), remark: fixedTable(row, language) },
      boardResult(row, language),
      name(seated(row, 'black', language)),
    ]),
  }
}

/** Forfeits and postponements do not count, since they are often entered before their round starts. */
const hasPlay = ({ boards, matches }: Round): boolean => boards.some(wasPlayed) || matches.some(({ score }) => score)

function roundLists(event: PublicTournament, language: Language): List[] {
  const round = currentRound(event)
  if (!round) return []
  const sheet = publicSheet(event, round)
  const previous = publishedRounds(event).findLast((each) => each.number < round.number && hasResults(each))
  const resultsOf = (shown: Sheet): List[] => [
    matchList(shown, language),
    ...(shown.round.boards.some(hasRecord) ? [resultList(shown, language)] : []),
  ]
  return [
    nameList(event, sheet, language),
    ...resultsOf(sheet),
    ...(previous && !hasPlay(round) ? resultsOf(publicSheet(event, previous)) : []),
  ]
}

/** The hall has room for one tie-break, unless more rank before the score. */
const aroundScore = ({ beforeScore }: Ranking, tieBreaks: readonly Cell[], score: Cell): Cell[] =>
  tieBreaks.slice(0, Math.max(1, beforeScore)).toSpliced(beforeScore, 0, score)

function scoreHeadings(table: Ranking, language: Language): Cell[] {
  const score = rankingText[language].scores[table.scoreName][table.teams ? 'short' : 'listed']
  const tieBreaks = table.columns.map(({ code }) => figure(code))
  return aroundScore(table, tieBreaks, figure(score))
}

function scoreCells(table: Ranking, { values, score }: RankingRow): Cell[] {
  const tieBreaks = values.map((value) => figure(formatDecimal(value)))
  return aroundScore(table, table.beforeScore > 0 ? tieBreaks : tieBreaks.map(quiet), figure(score))
}

function standingsLists(event: PublicTournament, language: Language): List[] {
  const afterRound = standingsRounds(event).at(-1)
  if (!afterRound) return []
  const text = publicText[language]
  const title = text.standingsAfter({ round: afterRound })
  const { notFinalWhy } = publicStandingsText[language]
  return rankings(event, { afterRound }).map((table) => ({
    kind: 'standings',
    title: dotted(title, table.category?.name, table.notFinal && text.notFinal),
    headings: [figure('#'), name(table.teams ? text.team : text.name), ...scoreHeadings(table, language)],
    note: [...(table.notFinal ? [notFinalWhy] : []), ...notesOn(table, language)].join(' '),
    rows: table.rows.map((row) => [figure(row.rank), name(starredName(row)), ...scoreCells(table, row)]),
  }))
}

/** Everything that the hall's screen cycles through. */
export const listsOf = (event: PublicTournament, language: Language): List[] =>
  [...roundLists(event, language), ...standingsLists(event, language)].filter(({ rows }) => rows.length > 0)
