import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import { type Board, RESULTS, type ReportNote, type Result, type Tournament } from '../../model'
import { day, result, roundNumber } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { firstChangeableRound } from '../../systems/fide-mode'
import { hasFixedSchedule } from '../../systems/traits'
import { isDecidedAsAWhole, isPostponed } from '../../tournament/boards'
import { type Accepted, accept, defineCommand, type Refused, refuse } from '../../tournament/decision'
import { isSentForRating } from '../../tournament/sent'
import { withBoard, withRound } from '../../tournament/update'
import { findGame, type Game, gameAddress, hasEmptySeat } from './find-game'
import { postpone } from './postponed'

const resultFields = gameAddress.extend({
  /** Null clears the result. */
  result: result.nullable(),
  playedOn: day.optional(),
})

/** An open game can always be given its result, however old its round. */
export const isClosed = (tournament: Tournament, { round, board }: Game): boolean =>
  board.result !== null && !board.postponed && round.number < firstChangeableRound(tournament)

/** A team's unfilled board can only be lost by forfeit. */
function suitsSeats(board: Board, given: Result): boolean {
  const facts = RESULTS[given]
  const loses = (colour: 'white' | 'black'): boolean => board[colour] !== null || facts[colour] === 'loss'
  return board.match !== undefined && !facts.played && loses('white') && loses('black')
}

function whyNot(tournament: Tournament, game: Game, given: Result | null): Refusal | null {
  const { round, board } = game.facts
  if (given && hasEmptySeat(game) && !suitsSeats(game.board, given)) return { code: 'seat-is-empty', round, board }
  const match = game.round.matches.find(({ number }) => number === game.board.match?.number)
  if (match && isDecidedAsAWhole(match)) return { code: 'match-is-decided', round, board }
  return isClosed(tournament, game) ? { code: 'round-is-closed', round } : null
}

/** Whether later rounds were paired on the strength of this one. */
export const wasBuiltOn = ({ settings, rounds }: Tournament, round: number): boolean =>
  !hasFixedSchedule(settings) && round + (settings.matchFormat ? round % 2 : 0) < rounds.length

/** One note per game, from the result that later rounds were paired with to the present one. */
function notesAfter(tournament: Tournament, { round, board }: Game, to: Result | null): readonly ReportNote[] {
  const { white, black } = board
  const { reportNotes } = tournament
  if (!white || !black) return reportNotes
  const isAboutGame = (note: ReportNote): boolean =>
    'white' in note && note.round === round.number && note.white === white && note.black === black
  const earlier = reportNotes.find(isAboutGame)
  const others = earlier ? reportNotes.filter((note) => !isAboutGame(note)) : reportNotes
  const from = earlier?.kind === 'correction' ? earlier.from : board.result
  if (from === null || from === to || !wasBuiltOn(tournament, round.number)) return others
  return [...others, { kind: 'correction', round: round.number, white, black, from, to }]
}

function warningsFor(tournament: Tournament, { round, board, facts }: Game, given: Result | null): Warning[] {
  const warnings: Warning[] = []
  if (board.result !== null && isSentForRating(tournament, round.number)) {
    warnings.push({ code: 'round-was-sent', round: round.number })
  }
  const isDecisive = given !== null && RESULTS[given].white !== RESULTS[given].black
  if (isPostponed(board) && isDecisive && given !== board.postponed?.countsAs) {
    warnings.push({ code: 'postponed-game-decided', ...facts, result: given })
  }
  return warnings
}

function enterResult(tournament: Tournament, entry: z.output<typeof resultFields>): Accepted | Refused {
  const found = findGame(tournament, entry)
  if (!found.ok) return refuse(found.error)
  const game = found.value
  const { playedOn: oldDay, ratingResult: _superseded, ...rest } = game.board
  const playedOn = entry.result === null ? undefined : (entry.playedOn ?? oldDay)
  if (entry.result === rest.result && playedOn === oldDay) return accept(tournament, [])
  const refusal = whyNot(tournament, game, entry.result)
  if (refusal) return refuse(refusal)

  const board: Board = { ...rest, result: entry.result, ...(playedOn && { playedOn }) }
  const reportNotes = notesAfter(tournament, game, entry.result)
  return accept(
    withRound({ ...tournament, reportNotes }, withBoard(game.round, board)),
    { kind: 'result-set', ...game.facts, from: rest.result, to: entry.result },
    { warnings: warningsFor(tournament, game, entry.result) },
  )
}

const setResult = defineCommand({
  role: 'arbiter',
  schema: resultFields.extend({ type: z.literal('set-result') }),
  decide: enterResult,
})

const postponedByWhom = z.enum(['white', 'black'])

/** Many boards of one round, all or none. */
const setResults = defineCommand({
  role: 'arbiter',
  schema: z.object({
    type: z.literal('set-results'),
    round: roundNumber,
    results: z
      .array(resultFields.omit({ round: true }).extend({ postponedBy: postponedByWhom.optional() }))
      .min(1)
      .max(MAX_PLAYERS),
  }),
  decide(before, { round, results }) {
    let tournament = before
    const log: LogEntry[] = []
    const warnings: Warning[] = []
    for (const { postponedBy, ...entry } of results) {
      const step = postponedBy
        ? postpone(tournament, { ...entry, round, by: postponedBy })
        : enterResult(tournament, { ...entry, round })
      if (step.status === 'refused') return step
      tournament = step.tournament
      log.push(...step.log)
      warnings.push(...step.warnings)
    }
    return accept(tournament, log, { restorePoint: log.length > 1, warnings })
  },
})

/** C.04.2 4.3: too late for the pairings and standings, but the rating report gets the true result. */
const correctForRating = defineCommand({
  role: 'editor',
  schema: gameAddress.extend({ type: z.literal('correct-for-rating'), result: result.nullable() }),
  decide(tournament, command) {
    const found = findGame(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { round, board, facts } = found.value
    if (hasEmptySeat(found.value)) return refuse({ code: 'seat-is-empty', round: facts.round, board: facts.board })
    const { ratingResult: from = null, ...rest } = board
    const to = command.result === board.result ? null : command.result
    if (to === from) return accept(tournament, [])
    if (to && !isClosed(tournament, found.value)) return refuse({ code: 'round-is-still-open', round: round.number })
    return accept(
      withRound(tournament, withBoard(round, to ? { ...rest, ratingResult: to } : rest)),
      { kind: 'corrected-for-rating', ...facts, from, to },
      { warnings: warningsFor(tournament, found.value, null) },
    )
  },
})

export const resultCommands = [setResult, setResults, correctForRating]
