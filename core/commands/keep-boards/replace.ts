import { dequal } from 'dequal'
import type { Warning } from '../../facts/warnings'
import type { Round, Tournament } from '../../model'
import { systemOf } from '../../systems'
import { seatedPlayers } from '../../tournament/boards'
import { type Accepted, accept, type Context, following, type Refused, refuse } from '../../tournament/decision'
import { inSession } from '../../tournament/edit-session'
import { isAsPrinted, type PrintedRound } from '../../tournament/printed-round'
import { hasLeft, onlyIn } from '../../tournament/seating'
import { isSentForRating } from '../../tournament/sent'
import { roundOf, withRound } from '../../tournament/update'
import { backFromAway, seatedLeavers } from '../hand-edits/arrivals'
import { withoutNotesOnLostGames } from '../hand-edits/discard'
import { recordReview } from '../hand-edits/finish'
import { reviewAgainstFirstPairing } from '../hand-edits/review'
import { byeNotices } from '../hand-edits/ticks'
import { erasedBy, seatedAsPrinted } from './seat'

/** One round as it was, and with the printed boards in a hand edit that is yet to be finished. */
interface Replacement {
  readonly before: Round
  readonly after: Round
}

function replacementFor(tournament: Tournament, printed: PrintedRound, context: Context): Replacement[] {
  const before = roundOf(tournament, printed.number)
  if (!before || isAsPrinted(before, printed)) return []
  const edited = seatedAsPrinted(tournament, before, printed)
  return [{ before, after: inSession(before, { edited, back: backFromAway(tournament, before, edited) }, context) }]
}

function leaversInLineUps({ players }: Tournament, { before, after }: Replacement): Warning[] {
  if (after.matches.length === 0) return []
  const [was, is] = [new Set(seatedPlayers(before)), new Set(seatedPlayers(after))]
  return players
    .filter((player) => hasLeft(player) && is.has(player.id) && !was.has(player.id))
    .map(({ name }) => ({ code: 'pairs-a-leaver', name }))
}

function ticksFor(edited: Tournament, replacement: Replacement): Warning[] {
  const { before, after } = replacement
  const round = after.number
  return [
    ...systemOf(edited.settings).breaches(edited, after),
    ...onlyIn(after, before).byes.flatMap((bye) => byeNotices(edited, bye)),
    ...seatedLeavers(edited, before, after),
    ...leaversInLineUps(edited, replacement),
    ...(isSentForRating(edited, round) ? [{ code: 'edits-sent-round', round } as const] : []),
  ]
}

/** The judge and the system's own check name the same breach, and a leaver is seated in every round of a schedule. */
const eachOnce = (warnings: readonly Warning[]): Warning[] =>
  warnings.filter((warning, index) => warnings.findIndex((other) => dequal(other, warning)) === index)

export interface Keeping {
  readonly round: number
  readonly rounds: readonly PrintedRound[]
  readonly reason?: string | undefined
  readonly expect: { readonly results?: number | undefined }
}

/** Puts the printed boards in the place of paired ones, as one hand edit of each round that differs. */
export function replaceByPrinted(tournament: Tournament, command: Keeping, context: Context): Accepted | Refused {
  const replacements = command.rounds.flatMap((printed) => replacementFor(tournament, printed, context))
  if (replacements.length === 0) return accept(tournament, [])
  const games = replacements.flatMap(({ before, after }) => erasedBy(tournament, before, after))
  if (games.length > (command.expect.results ?? games.length)) return refuse({ code: 'stale' })

  // Every round is seated before any is judged, since a round robin is judged across its rounds.
  const edited = replacements.reduce(
    (done, { before, after }) => withRound(withoutNotesOnLostGames(done, before, after), after),
    tournament,
  )
  const warnings = replacements.flatMap((replacement) => ticksFor(edited, replacement))
  if (games.length > 0) warnings.unshift({ code: 'keeping-erases-results', games })
  const last = command.round + command.rounds.length - 1
  if (last < tournament.rounds.length) warnings.push({ code: 'edits-earlier-round', round: command.round })

  const kept = accept(
    edited,
    { kind: 'boards-kept', round: command.round, erased: games },
    { restorePoint: true, warnings },
  )
  const finished = replacements.reduce((done, { after }) => {
    const review = reviewAgainstFirstPairing(edited, after)
    return following(done, recordReview(done.tournament, review, command.reason, context))
  }, kept)
  const log = finished.log.filter(({ kind }) => kind !== 'hand-edit-finished')
  return { ...finished, log, warnings: eachOnce(finished.warnings) }
}
