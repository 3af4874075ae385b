import type { AbsenceKind, ByeKind, Colour, Scoring } from '../../model'
import type { Points } from '../../model/points'
import { byePoints, roundInSeat } from '../../tournament/player-rounds'
import { readDate } from '../dates'
import type { Warn } from '../findings'
import type { Refuse, SavedGame, SavedRound } from '../saved/event'
import { idOf } from '../saved/players'
import { type Card, entryIn, pairedRoundCount } from './cards'
import { type Entry, hasByeResult, isPlainSwiss, isRoundRobin, RESULT, STATUS, type SwarFile, TABLE } from './file'
import { type Game, gamesIn } from './games'
import { type Arithmetic, shownPoints } from './scores'

/** A file whose scores have been checked. */
export interface Checked {
  readonly file: SwarFile
  readonly cards: readonly Card[]
  readonly arithmetic: Arithmetic
  readonly scoring: Scoring
  readonly matchFormat: boolean
}

type Seating = Omit<SavedRound, 'date' | 'time'>

const shownIn = ({ file, arithmetic }: Checked, card: Card, round: number): Points =>
  shownPoints(entryIn(card, round), card, file.options, arithmetic)

function byeKindOf(checked: Checked, card: Card, round: number): ByeKind {
  const { file, scoring } = checked
  const entry = entryIn(card, round)
  // In a round robin this takes in the rounds after a smaller section has finished.
  if (
    isRoundRobin(file.options) &&
    (hasByeResult(entry) || (entry.result === RESULT.none && entry.table <= TABLE.bye))
  ) {
    return 'rest'
  }
  if (entry.table === TABLE.bye) return 'pairing-allocated'
  const points = shownIn(checked, card, round)
  return (['zero', 'half', 'full'] as const).find((kind) => byePoints(scoring, kind) === points) ?? 'zero'
}

/** A few results have no counterpart of the same value. */
function compare(checked: Checked, card: Card, round: number, computed: Points, warn: Warn): void {
  const stated = shownIn(checked, card, round)
  if (stated !== computed) warn({ code: 'swar-points-differ', round, name: card.name, stated, computed })
}

function compareGame(checked: Checked, game: Game, round: number, warn: Warn): void {
  const { white, black, result } = game
  const board = { number: game.board, white: idOf(white.number), black: idOf(black.number), result }
  const pointsOf = (colour: Colour): Points => roundInSeat(checked.scoring, board, colour).points
  compare(checked, white, round, pointsOf('white'), warn)
  compare(checked, black, round, pointsOf('black'), warn)
  if (entryIn(white, round).result === RESULT.forfeitDraw) {
    warn({ code: 'swar-forfeit-draw', round, name: white.name, opponent: black.name })
  }
}

function pairedRound(checked: Checked, round: number, isPast: boolean, refuse: Refuse, warn: Warn): Seating {
  const { file, cards, scoring } = checked
  const games = gamesIn(cards, round, refuse).map((game): SavedGame => {
    compareGame(checked, game, round, warn)
    return { ...game, white: game.white.number, black: game.black.number, isPostponed: isPast && !game.result }
  })
  const count = games.filter(({ isPostponed }) => isPostponed).length
  if (count > 0) warn({ code: 'swar-postponed', round, count })
  const byes = cards
    .filter((card) => entryIn(card, round).opponent <= 0)
    .map((card) => {
      const kind = byeKindOf(checked, card, round)
      if (kind !== 'rest') compare(checked, card, round, byePoints(scoring, kind), warn)
      return { player: card.number, kind }
    })
  const given = cards.map((card) => [card.number, entryIn(card, round).virtualPoints] as const)
  const virtualPoints = new Map(isPlainSwiss(file.options) ? given.filter(([, points]) => points !== 0) : [])
  return { games, byes, virtualPoints }
}

/** Such as `3,5`. SWAR is known to read the list only for someone who is marked as absent. */
function listedAbsences({ name, absentRounds, status }: Card, paired: number, warn: Warn): number[] {
  const words = absentRounds.split(/[\s,;]+/).filter((word) => word !== '')
  const rounds = words.filter((word) => /^\d+$/.test(word)).map(Number)
  if (status === STATUS.withdrawn) return []
  const isUnmarked = status !== STATUS.absent && rounds.some((round) => round > paired)
  if (isUnmarked || rounds.length < words.length)
    warn({ code: 'swar-absences', name, found: absentRounds.slice(0, 40) })
  return rounds
}

const BYES_AHEAD = new Map<number, AbsenceKind>([
  [RESULT.fullBye, 'full'],
  [RESULT.halfBye, 'half'],
  [RESULT.zeroBye, 'zero'],
])

/** SWAR fills a round in before it pairs it. New entries start as absent, so a round of only those says nothing. */
function comingRound(cards: readonly Card[], round: number, listed: readonly (readonly number[])[]): Seating {
  const isAbsent = (card: Card): boolean => entryIn(card, round).table === TABLE.absent
  const isPrepared = !cards.every(isAbsent)
  const byes = cards.flatMap((card, index) => {
    const isAway = listed[index]?.includes(round) || (isPrepared && isAbsent(card))
    const kind = BYES_AHEAD.get(entryIn(card, round).result) ?? (isAway ? 'zero' : undefined)
    return kind ? [{ player: card.number, kind }] : []
  })
  return { games: [], byes }
}

/** SWAR pairs a match's second game when its round comes, and Roundcall both games at once. */
function withSecondLeg(card: Card, paired: number): Card {
  const first = entryIn(card, paired)
  const result = hasByeResult(first) ? first.result : RESULT.none
  const second: Entry = { ...first, round: paired + 1, result, colour: -first.colour }
  return { ...card, entries: card.entries.with(paired, second) }
}

function dateOf({ dates, event }: SwarFile, round: number): string | null {
  const texts = [dates[round - 1], round === 1 && event.firstDay, round === dates.length && event.lastDay]
  return texts.map((text) => readDate(text || '', ['dmy', 'ymd'])).find((date) => date) ?? null
}

export function roundsOf(read: Checked, refuse: Refuse, warn: Warn): SavedRound[] {
  const { file, matchFormat } = read
  const inSwiss = !isRoundRobin(file.options)
  const inFile = pairedRoundCount(read.cards)
  const lacksSecondLeg = inSwiss && matchFormat && inFile % 2 === 1
  const cards = lacksSecondLeg ? read.cards.map((card) => withSecondLeg(card, inFile)) : read.cards
  const paired = pairedRoundCount(cards)
  const lastPast = inSwiss ? paired - (matchFormat ? 2 : 1) : 0
  const listed = cards.map((card) => listedAbsences(card, paired, warn))
  const checked = { ...read, cards }
  const rounds = file.dates.map((_, index): SavedRound => {
    const round = index + 1
    const seating =
      round <= paired ? pairedRound(checked, round, round <= lastPast, refuse, warn) : comingRound(cards, round, listed)
    return { date: dateOf(file, round), time: null, ...seating }
  })
  const isPaidRest = (card: Card): boolean =>
    card.entries.some((entry) => hasByeResult(entry) && shownIn(checked, card, entry.round) > 0)
  if (!inSwiss && cards.some(isPaidRest)) warn({ code: 'free-round-unscored' })
  return rounds
}
