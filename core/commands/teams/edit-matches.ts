import { dequal } from 'dequal'
import { z } from 'zod'
import type { MatchExcerpt } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Round, TeamId, Tournament } from '../../model'
import { reason, roundNumber, teamId } from '../../model/fields'
import { fail, type Outcome, ok } from '../../outcome'
import { systemOf } from '../../systems'
import { firstChangeableRound } from '../../systems/fide-mode'
import { isTeamEvent } from '../../systems/traits'
import { samePairs } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { type EditedRound, inSession, withReason } from '../../tournament/edit-session'
import { matchHasResult, matchPairsOf } from '../../tournament/matches'
import { withResultsPutBack } from '../../tournament/open-edit'
import { isSentForRating } from '../../tournament/sent'
import { teamNameOf } from '../../tournament/teams'
import { roundOf, withRound } from '../../tournament/update'
import { backFromAway, seatedLeavers } from '../hand-edits/arrivals'
import { applyMatchEdit, type MatchEdit, matchEditSchema } from './match-edits'

export interface MatchEditPreview extends EditedRound {
  readonly before: MatchExcerpt
  readonly after: MatchExcerpt
  readonly warnings: readonly Warning[]
}

function excerptOf(tournament: Tournament, round: Round, other: Round): MatchExcerpt {
  const name = (id: TeamId): string => teamNameOf(tournament, id)
  return {
    matches: round.matches
      .filter((match) => !other.matches.includes(match))
      .map(({ number, white, black }) => ({ number, white: name(white), black: name(black) })),
    byes: round.teamByes
      .filter((bye) => !other.teamByes.includes(bye))
      .map(({ team, kind }) => ({ team: name(team), kind })),
  }
}

function ticksFor(tournament: Tournament, before: Round, after: Round): Warning[] {
  const round = before.number
  const names = ({ white, black }: Round['matches'][number]) =>
    ({ round, white: teamNameOf(tournament, white), black: teamNameOf(tournament, black) }) as const
  const erased = before.matches.filter((match) => !after.matches.includes(match) && matchHasResult(before, match))
  const warnings: Warning[] = erased.map((match) => ({ code: 'erases-match-results', ...names(match) }))
  const { breaches } = systemOf(tournament.settings)
  const known = breaches(tournament, before)
  warnings.push(...breaches(tournament, after).filter((breach) => !known.some((old) => dequal(old, breach))))
  warnings.push(...seatedLeavers(tournament, before, after))
  if (round < tournament.rounds.length) warnings.push({ code: 'edits-earlier-round', round })
  if (isSentForRating(tournament, round)) warnings.push({ code: 'edits-sent-round', round })
  return warnings
}

/** What an edit would do, for its confirmation. */
export function previewMatchEdit(
  tournament: Tournament,
  round: Round,
  edit: MatchEdit,
): Outcome<MatchEditPreview, Refusal> {
  if (!isTeamEvent(tournament.settings)) return fail({ code: 'not-a-team-event' })
  if (!round.handEdit && round.number < firstChangeableRound(tournament)) {
    return fail({ code: 'round-is-closed', round: round.number })
  }
  const outcome = applyMatchEdit(tournament, round, edit)
  if (!outcome.ok) return outcome
  const edited = withResultsPutBack(round, outcome.value)
  const [before, after] = [excerptOf(tournament, round, edited), excerptOf(tournament, edited, round)]
  const back = backFromAway(tournament, round, edited)
  return ok({ edited, back, before, after, warnings: ticksFor(tournament, round, edited) })
}

/** Opens the same session as a hand edit of players' boards, and ends by the same two commands. */
export const editMatches = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('edit-matches'),
    round: roundNumber,
    edit: matchEditSchema,
    /** The round's matches and pairing-allocated bye, as the sender saw them. */
    expect: z
      .object({ pairs: z.array(z.tuple([teamId, teamId]).readonly()).readonly(), byes: z.array(teamId).readonly() })
      .optional(),
    reason,
  }),
  decide(tournament, command, context) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    if (command.expect && !samePairs(command.expect, matchPairsOf(round))) return refuse({ code: 'stale' })
    const preview = previewMatchEdit(tournament, round, command.edit)
    if (!preview.ok) return refuse(preview.error)
    const { before, after, warnings } = preview.value
    const next = withReason(inSession(round, preview.value, context), command.reason, context)
    return accept(
      withRound(tournament, next),
      { kind: 'matches-edited', round: round.number, before, after, reason: command.reason ?? '' },
      { restorePoint: round.handEdit === null, warnings },
    )
  },
})
