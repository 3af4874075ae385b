import { dequal } from 'dequal'
import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Round, Tournament } from '../../model'
import { reason, roundNumber } from '../../model/fields'
import { fail, type Outcome, ok } from '../../outcome'
import { firstChangeableRound } from '../../systems/fide-mode'
import { isTeamEvent } from '../../systems/traits'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { type EditedRound, inSession, withReason } from '../../tournament/edit-session'
import { withResultsPutBack } from '../../tournament/open-edit'
import { roundOf, withRound } from '../../tournament/update'
import { applyEdit } from './apply'
import { backFromAway } from './arrivals'
import { type Edit, type Excerpt, editSchema, excerptSchema } from './edits'
import { excerptOf, playersIn } from './excerpt'
import { namedExcerpt } from './names'
import { ticksFor } from './ticks'

export interface EditPreview extends EditedRound {
  readonly before: Excerpt
  readonly after: Excerpt
  readonly warnings: readonly Warning[]
}

/** An open edit outlives the window of changeable rounds, or it could be left with no way to finish. */
export function whyNotEditable(tournament: Tournament, round: Round): Refusal | null {
  if (isTeamEvent(tournament.settings)) return { code: 'team-boards-follow-line-ups' }
  const isClosed = !round.handEdit && round.number < firstChangeableRound(tournament)
  return isClosed ? { code: 'round-is-closed', round: round.number } : null
}

/** What an edit would do, for its confirmation. `before` is what the command then expects. */
export function previewEdit(tournament: Tournament, round: Round, edit: Edit): Outcome<EditPreview, Refusal> {
  const refusal = whyNotEditable(tournament, round)
  if (refusal) return fail(refusal)
  const outcome = applyEdit(tournament, round, edit)
  if (!outcome.ok) return outcome
  const edited = withResultsPutBack(round, outcome.value)
  const [before, after] = [excerptOf(round, edited), excerptOf(edited, round)]
  if (before.boards.length + after.boards.length + after.byes.length === 0)
    return fail({ code: 'edit-changes-nothing' })
  const back = backFromAway(tournament, round, edited)
  return ok({ edited, back, before, after, warnings: ticksFor(tournament, round, edited) })
}

const stillHolds = (round: Round, seen: Excerpt): boolean =>
  seen.byes.every((bye) => round.byes.some((other) => dequal(bye, other))) &&
  seen.boards.every((board) =>
    round.boards.some(({ number, white, black, result }) => dequal(board, { number, white, black, result })),
  )

export const editRound = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('edit-round'),
    round: roundNumber,
    edit: editSchema,
    /** The boards and byes that the edit replaces, as its sender saw them. */
    expect: excerptSchema.optional(),
    reason,
  }),
  decide(tournament, { edit, expect, ...command }, context) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    if (expect && !stillHolds(round, expect)) return refuse({ code: 'stale' })
    const preview = previewEdit(tournament, round, edit)
    if (!preview.ok) return refuse(preview.error)
    const { before, after, warnings } = preview.value
    if (expect && !dequal(expect, before)) return refuse({ code: 'stale' })

    const next = withReason(inSession(round, preview.value, context), command.reason, context)
    return accept(
      withRound(tournament, next),
      {
        kind: 'round-edited',
        round: round.number,
        edit: edit.kind,
        before: namedExcerpt(tournament, before),
        after: namedExcerpt(tournament, after),
        reason: command.reason ?? '',
        players: playersIn(after),
      },
      { restorePoint: round.handEdit === null, warnings },
    )
  },
})
