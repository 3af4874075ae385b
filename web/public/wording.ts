import { publicText } from '#locales/public'
import { firstRank } from '../../core/chess960'
import { type Board, formatResult, opposite, type Player, RESULTS } from '../../core/model'
import { shownSchedule } from '../../core/public/information'
import type { Listing } from '../../core/public/listing'
import type { PublicRound, PublicTournament } from '../../core/public/model'
import { isBeyondTables } from '../../core/systems/traits'
import { isolated } from '../../core/text/direction'
import { titled } from '../../core/text/names'
import { nameOfMatch, type SheetMatch } from '../../core/views/matches'
import type { Place, Sheet, SheetBoard } from '../../core/views/round-sheet'
import type { Language } from '../../locales/languages'
import { formatDate } from '../ui/dates'

export const dotted = (...parts: (string | number | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? isolated(String(part)) : [])).join(' · ')

export function daysOf({ firstDay, lastDay }: Pick<Listing, 'firstDay' | 'lastDay'>, language: Language): string {
  const days = [...new Set([firstDay, lastDay])].filter((day) => day !== null)
  return days.map((day) => formatDate(day, language)).join(' – ')
}

/** As the organiser announced it, on the clock in the hall. */
export function startOf(event: PublicTournament, round: number, language: Language): string {
  const start = shownSchedule(event)[round - 1]
  return [start?.date && formatDate(start.date, language), start?.time].filter(Boolean).join(', ')
}

export const positionOf = ({ startPosition }: PublicRound, language: Language): string =>
  startPosition === null
    ? ''
    : `${publicText[language].startPosition({ position: startPosition })}: ${firstRank(startPosition)}`

const boardLabel = ({ label, table }: SheetBoard, language: Language): string =>
  table ? `${label} (${publicText[language].table({ table })})` : label

export function postponementOf({ result, postponed }: Board, language: Language): string {
  if (result || !postponed) return ''
  const text = publicText[language]
  return postponed.agreedDate ? text.postponedTo({ date: formatDate(postponed.agreedDate, language) }) : text.postponed
}

/** A name as plain text, marked if the player has left while the game is open. */
export const marked = (name: string, withdrawn: boolean, language: Language): string =>
  withdrawn ? `${name} (${publicText[language].withdrawn})` : name

export function whyNoGame(place: Exclude<Place, { kind: 'board' }> | undefined, language: Language): string {
  const text = publicText[language]
  if (!place) return text.notPaired
  return place.kind === 'bye' ? text.byes[place.bye] : text.calledOff[place.by]
}

/** "Round 4, board 12, Black against Visser, Anna". */
export function placeSentence(round: number, place: Place | undefined, language: Language): string {
  const text = publicText[language]
  if (place?.kind !== 'board') return text.withoutGame({ round, reason: whyNoGame(place, language) })
  const board = boardLabel(place.row, language)
  if (!place.opponent) return text.aloneAtBoard({ round, board })
  const opponent = marked(titled(place.opponent), place.row.withdrawn[opposite(place.colour)], language)
  return text.atBoard({ round, board, colour: place.colour, opponent })
}

/** The result as it was recorded, and what that means for this player: "Won (0-1)". */
export function outcomeOf(place: Place | undefined, language: Language): string {
  if (place?.kind !== 'board') return ''
  const { board } = place.row
  if (!board.result) return postponementOf(board, language)
  return `${publicText[language].outcomes[RESULTS[board.result][place.colour]]} (${formatResult(board.result)})`
}

/** What keeps a match's score from being taken for a result over the board. Empty if it is one. */
export function remarkOnScore({ match, running, score }: SheetMatch, language: Language): string {
  const text = publicText[language]
  if (match.forfeitedBy) return text.matchForfeited
  return running && score ? text.soFar : ''
}

/** A player's team, with its match and the score if it has one. Empty outside a team event. */
export function teamRoundOf(sheet: Sheet, player: Player, language: Language): string {
  const team = sheet.teams.get(player.id)
  if (!team) return ''
  const match = sheet.matches.find(({ teams }) => teams.includes(team))
  return match ? dotted(nameOfMatch(match), match.score, remarkOnScore(match, language)) : team.name
}

export function originOf(round: PublicRound, language: Language): string {
  const text = publicText[language]
  if (isBeyondTables(round)) return text.pairedBeyondTables
  return { engine: text.pairedBy[round.system], hand: text.pairedByHand, import: text.pairedElsewhere }[round.origin]
}
