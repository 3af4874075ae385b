import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { HandEdit, ReportNote, Round, Seating, Tournament } from '../../model'
import { roundNumber } from '../../model/fields'
import { hasRecord, samePairs } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { isBeingMade } from '../../tournament/edit-session'
import { matchHasResult } from '../../tournament/matches'
import { madeByOpenEdit, withoutOpenEdit } from '../../tournament/open-edit'
import { pairingOf } from '../../tournament/seating'
import { roundOf, withRound } from '../../tournament/update'
import { keepingRounds } from '../pairing/unpair'
import { pairsSchema } from './edits'

/** A discard takes away the boards and matches that the edit made, and must not take a result with them. */
export function whyNotDiscard(round: Round): Refusal | null {
  const made = madeByOpenEdit(round)
  const boards = made.boards.filter(hasRecord).map(({ number }) => number)
  const matches = made.matches.filter((match) => matchHasResult(round, match)).map(({ number }) => number)
  if (boards.length + matches.length === 0) return null
  return { code: 'too-late-to-discard', round: round.number, boards, matches }
}

/** Drops the report's notes on those games of a round that its new seating lacks. */
export function withoutNotesOnLostGames(tournament: Tournament, round: Round, seating: Seating): Tournament {
  const isAboutGameIn = ({ boards }: Seating, note: ReportNote): boolean =>
    'white' in note &&
    note.round === round.number &&
    boards.some(({ white, black }) => white === note.white && black === note.black)
  const reportNotes = tournament.reportNotes.filter(
    (note) => !isAboutGameIn(round, note) || isAboutGameIn(seating, note),
  )
  return { ...tournament, reportNotes }
}

function asBefore(tournament: Tournament, round: Round, { startedAt }: HandEdit): Tournament {
  const seating = withoutOpenEdit(round)
  const reasons = round.reasons.filter(({ at }) => at < startedAt)
  // Clearing the result of an edited board in an earlier round leaves a note about a game that now never was.
  return withRound(withoutNotesOnLostGames(tournament, round, seating), {
    ...round,
    ...seating,
    reasons,
    handEdit: null,
  })
}

export const discardHandEdit = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('discard-hand-edit'),
    round: roundNumber,
    /** The round's pairs and pairing-allocated byes, as the sender saw them. */
    expect: pairsSchema.optional(),
  }),
  decide(tournament, { round: number, expect }) {
    const round = roundOf(tournament, number)
    if (!round) return refuse({ code: 'no-such-round', round: number })
    if (!round.handEdit) return refuse({ code: 'no-hand-edit-open', round: number })
    if (expect && !samePairs(expect, pairingOf(round))) return refuse({ code: 'stale' })
    const refusal = whyNotDiscard(round)
    if (refusal) return refuse(refusal)
    // A round with no boards would pass for complete, with everyone absent.
    const restored =
      isBeingMade(round) && number === tournament.rounds.length
        ? keepingRounds(tournament, number - 1)
        : asBefore(tournament, round, round.handEdit)
    return accept(restored, { kind: 'hand-edit-discarded', round: number })
  },
})
