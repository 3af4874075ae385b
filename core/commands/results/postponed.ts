import { z } from 'zod'
import type { Settings, Tournament } from '../../model'
import { colour, day } from '../../model/fields'
import { hasFixedSchedule } from '../../systems/traits'
import { isCalledOff, isPostponed, PLAIN_POSTPONEMENT } from '../../tournament/boards'
import { type Accepted, accept, defineCommand, type Refused, refuse } from '../../tournament/decision'
import { leaveFideMode } from '../../tournament/fide-mode'
import { withBoard, withRound } from '../../tournament/update'
import { findGame, gameAddress, hasEmptySeat } from './find-game'

export const allowsPostponing = (settings: Settings): boolean => settings.postponedGames || hasFixedSchedule(settings)

const postponement = gameAddress.extend({
  by: colour.nullable().optional(),
  countsAs: z.enum(['1/2-1/2', '1-0', '0-1', '1/2-0', '0-1/2', '0-0']).optional(),
  agreedDate: day.nullable().optional(),
})

/** Also changes the details of a game that is already postponed. */
export function postpone(tournament: Tournament, command: z.output<typeof postponement>): Accepted | Refused {
  const found = findGame(tournament, command)
  if (!found.ok) return refuse(found.error)
  const { round, board, facts } = found.value
  const where = { round: facts.round, board: facts.board }
  if (!board.postponed && !allowsPostponing(tournament.settings)) return refuse({ code: 'postponing-is-off' })
  if (hasEmptySeat(found.value)) return refuse({ code: 'seat-is-empty', ...where })
  if (board.result !== null) return refuse({ code: 'game-has-result', ...where })
  if (isCalledOff(round, board)) return refuse({ code: 'match-is-decided', ...where })

  const old = board.postponed ?? PLAIN_POSTPONEMENT
  const { by = old.by, countsAs = old.countsAs, agreedDate = old.agreedDate } = command
  const changed = withRound(tournament, withBoard(round, { ...board, postponed: { by, countsAs, agreedDate } }))
  return accept(countsAs === PLAIN_POSTPONEMENT.countsAs ? changed : leaveFideMode(changed, 'postponed-value'), {
    kind: 'game-postponed',
    ...facts,
    by,
    countsAs,
    agreedDate,
  })
}

const postponeGame = defineCommand({
  role: 'arbiter',
  schema: postponement.extend({ type: z.literal('postpone-game') }),
  decide: postpone,
})

const cancelPostponement = defineCommand({
  role: 'arbiter',
  schema: gameAddress.extend({ type: z.literal('cancel-postponement') }),
  decide(tournament, command) {
    const found = findGame(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { round, board, facts } = found.value
    if (!isPostponed(board)) return refuse({ code: 'game-is-not-postponed', round: facts.round, board: facts.board })
    const { postponed: _cancelled, ...blank } = board
    return accept(withRound(tournament, withBoard(round, blank)), { kind: 'postponement-cancelled', ...facts })
  },
})

/** A postponed game that will never be played: nobody scores, and report copies say so. */
const writeOffGame = defineCommand({
  role: 'editor',
  schema: gameAddress.extend({ type: z.literal('write-off-game') }),
  decide(tournament, command) {
    const found = findGame(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { round, board, facts } = found.value
    const { white, black } = board
    if (!isPostponed(board) || !white || !black) {
      return refuse({ code: 'game-is-not-postponed', round: facts.round, board: facts.board })
    }
    if (isCalledOff(round, board)) return refuse({ code: 'match-is-decided', round: facts.round, board: facts.board })
    const note = { kind: 'not-played', round: round.number, white, black } as const
    const noted = { ...tournament, reportNotes: [...tournament.reportNotes, note] }
    const writtenOff = withRound(noted, withBoard(round, { ...board, result: '0-0 FF' }))
    return accept(leaveFideMode(writtenOff, 'not-played'), { kind: 'game-written-off', ...facts })
  },
})

export const postponementCommands = [postponeGame, cancelPostponement, writeOffGame]
