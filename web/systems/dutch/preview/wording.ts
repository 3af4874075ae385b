import { type PreviewText, previewText } from '#locales/preview'
import { publicText } from '#locales/public'
import { byName } from '../../../../core/alphabet'
import type { Board, Colour, Player, PlayerId } from '../../../../core/model'
import type { OpenPlayer, Preview } from '../../../../core/systems/dutch/preview/classify'
import type { BoardRange } from '../../../../core/systems/dutch/preview/fates'
import type { GameAddress } from '../../../../core/systems/dutch/preview/question'
import { dutchTraits } from '../../../../core/systems/dutch/traits'
import { bothSides } from '../../../../core/text/direction'
import { listOf } from '../../../../core/text/lists'
import { byesFor } from '../../../../core/tournament/attendance'
import { roundOf } from '../../../../core/tournament/update'
import type { PrintSource } from '../../../print/source'

/** A late entrant can be removed after their board was announced. */
export const nameIn = (source: PrintSource, id: PlayerId | null): string =>
  source.player(id)?.name ?? previewText[source.language].removed

export const versus = (source: PrintSource, { white, black }: Pick<Board, 'white' | 'black'>): string =>
  bothSides(nameIn(source, white), nameIn(source, black))

export const rangeText = ({ from, to }: BoardRange): string => (from === to ? `${from}` : `${from}–${to}`)

/** A number or a range, with the fixed table of whoever has one, as on the round's own sheets. */
export function withFixedTable(source: PrintSource, numbers: string, players: readonly PlayerId[]): string {
  const table = players.map((id) => source.player(id)?.fixedTable).find(Boolean)
  return table ? `${numbers} (${table})` : numbers
}

export const gameAt = ({ tournament }: PrintSource, { round, board }: GameAddress): Board | undefined =>
  roundOf(tournament, round)?.boards.find(({ number }) => number === board)

/** The words for games as they begin a line, or as they stand inside a sentence. */
type GameWords = PreviewText['inSentence']

/** "Board 7", with its round if that is not the one in play. */
export function gameLabel(
  { tournament, language }: PrintSource,
  { round, board }: GameAddress,
  t: GameWords = previewText[language],
): string {
  return round === tournament.rounds.length ? t.boardNumber({ board }) : t.boardOfRound({ board, round })
}

/** "Boards 2 and 7". */
export function gamesLabel(
  source: PrintSource,
  games: readonly GameAddress[],
  t: GameWords = previewText[source.language],
): string {
  if (games.length < 2 || games.some(({ round }) => round !== source.tournament.rounds.length)) {
    return games.map((game) => gameLabel(source, game, t)).join('; ')
  }
  const numbers = games.map(({ board }) => board)
  return t.boardNumbers({ boards: listOf(source.language, numbers), count: numbers.length })
}

/** One player's row in the list by name, on the screen and on paper. */
export interface Line {
  readonly player: Player
  readonly kind: Preview['boards'][number]['kind'] | 'bye'
  readonly board: string
  readonly colour: Colour | null
  readonly opponent: string
}

const MOST_OPPONENTS_NAMED = 4

function choicesOf(source: PrintSource, { opponents, mayGetBye }: OpenPlayer): string {
  const t = previewText[source.language]
  const names = opponents.map((id) => nameIn(source, id))
  const choices = names.length > MOST_OPPONENTS_NAMED ? [t.oneOf({ count: names.length })] : names
  return [...choices, ...(mayGetBye ? [t.theBye] : [])].join(' / ')
}

export function linesByName(source: PrintSource, { boards, openPlayers, byes }: Preview): Line[] {
  const { tournament, language } = source
  const lines = new Map<PlayerId, Omit<Line, 'player'>>()
  const allocated = byes.map((player) => ({ player, kind: 'pairing-allocated' as const }))
  for (const { player, kind } of [...allocated, ...byesFor(tournament, tournament.rounds.length + 1, dutchTraits)]) {
    lines.set(player, { kind: 'bye', board: '–', colour: null, opponent: publicText[language].byes[kind] })
  }
  for (const open of openPlayers) {
    const board = open.boards ? withFixedTable(source, rangeText(open.boards), [open.player]) : '–'
    lines.set(open.player, { kind: 'open', board, colour: null, opponent: choicesOf(source, open) })
  }
  for (const pair of boards) {
    if (pair.kind === 'open') continue
    const { kind } = pair
    const [one, other] = kind === 'colours-open' ? pair.players : [pair.white, pair.black]
    const board = withFixedTable(source, kind === 'fixed' ? `${pair.number}` : rangeText(pair), [one!, other!])
    const known = (colour: Colour): Colour | null => (kind === 'colours-open' ? null : colour)
    lines.set(one!, { kind, board, colour: known('white'), opponent: nameIn(source, other!) })
    lines.set(other!, { kind, board, colour: known('black'), opponent: nameIn(source, one!) })
  }
  return byName(tournament.players, language).flatMap((player) => {
    const line = lines.get(player.id)
    return line ? [{ player, ...line }] : []
  })
}
