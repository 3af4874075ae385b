import { dequal } from 'dequal'
import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Match, Round, Tournament } from '../../model'
import { boardNumber, colour, playerId, points, roundNumber, teamId } from '../../model/fields'
import { fail, type Outcome, ok } from '../../outcome'
import { firstChangeableRound } from '../../systems/fide-mode'
import { blankBoards, hasRecord, isDecidedAsAWhole, isPostponed } from '../../tournament/boards'
import { isStale } from '../../tournament/changed-fields'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { withLineUp } from '../../tournament/line-ups'
import { boardsOfMatch, matchHasResult, withMatch } from '../../tournament/matches'
import { hasLeft, seatOf } from '../../tournament/seating'
import { warningsIfSent } from '../../tournament/sent'
import { teamNameOf, teamOf } from '../../tournament/teams'
import { nameOf, roundOf, withBoard, withRound } from '../../tournament/update'
import { doubtsAboutScore, whyNotAScore } from './match-score'

const matchAddress = z.object({
  round: roundNumber,
  match: boardNumber,
  /** The two teams, as the sender saw them. */
  expect: z.object({ white: teamId, black: teamId }).optional(),
})

interface Found {
  readonly round: Round
  readonly match: Match
  readonly facts: { readonly round: number; readonly white: string; readonly black: string }
  readonly warnings: readonly Warning[]
}

function findMatch(tournament: Tournament, address: z.output<typeof matchAddress>): Outcome<Found, Refusal> {
  const round = roundOf(tournament, address.round)
  if (!round) return fail({ code: 'no-such-round', round: address.round })
  const match = round.matches.find(({ number }) => number === address.match)
  if (!match) return fail({ code: 'no-such-match', round: address.round, match: address.match })
  if (isStale(match, address.expect)) return fail({ code: 'stale' })
  const isOpen = blankBoards(round).some((board) => board.match?.number === match.number)
  if (!isOpen && round.number < firstChangeableRound(tournament))
    return fail({ code: 'round-is-closed', round: round.number })
  const facts = {
    round: round.number,
    white: teamNameOf(tournament, match.white),
    black: teamNameOf(tournament, match.black),
  }
  return ok({ round, match, facts, warnings: warningsIfSent(tournament, round.number) })
}

const setLineUp = defineCommand({
  role: 'arbiter',
  schema: matchAddress.extend({
    type: z.literal('set-line-up'),
    side: colour,
    /** In any order: they sit down in roster order. */
    players: z.array(playerId).max(30),
  }),
  decide(tournament, { side, ...command }) {
    const found = findMatch(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { round, match, facts, warnings } = found.value
    if (matchHasResult(round, match)) return refuse({ code: 'match-has-results', ...facts })
    const chosen = teamOf(tournament, match[side])?.roster.filter((id) => command.players.includes(id)) ?? []
    const { boards } = tournament.settings.team
    if (chosen.length !== command.players.length) return refuse({ code: 'not-on-the-roster', team: facts[side] })
    if (chosen.length > boards) return refuse({ code: 'line-up-is-too-long', boards })
    const changed = withLineUp(tournament, round, match, side, chosen)
    if (dequal(changed.boards, round.boards)) return accept(tournament, [])
    const names = chosen.map((id) => nameOf(tournament, id))
    const log = { kind: 'line-up-set', round: round.number, team: facts[side], names, players: chosen } as const
    // It takes a tick and is not refused, since a line-up may be entered after the day, when the player has left.
    const leavers = tournament.players
      .filter((player) => hasLeft(player) && chosen.includes(player.id) && !seatOf(round, player.id))
      .map(({ name }): Warning => ({ code: 'pairs-a-leaver', name }))
    return accept(withRound(tournament, changed), log, { warnings: [...warnings, ...leavers] })
  },
})

/** Deciding a match as a whole calls its postponed games off for good, also if the decision is taken back. */
const withoutPostponedGames = (round: Round, match: Match): Round =>
  boardsOfMatch(round, match)
    .filter(isPostponed)
    .reduce((before, { postponed: _cancelled, ...board }) => withBoard(before, board), round)

/** Games that were played stay on record, for rating. */
const forfeitMatch = defineCommand({
  role: 'editor',
  schema: matchAddress.extend({
    type: z.literal('forfeit-match'),
    /** Who loses the match; null takes the decision back. */
    by: z.enum(['white', 'black', 'both']).nullable(),
  }),
  decide(tournament, { by, ...command }) {
    const found = findMatch(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { round, match, facts } = found.value
    if (by === match.forfeitedBy) return accept(tournament, [])
    const overrules = by !== null && (match.score !== null || boardsOfMatch(round, match).some(hasRecord))
    const warnings = [
      ...found.value.warnings,
      ...(overrules ? [{ code: 'forfeit-overrules-results', ...facts } as const] : []),
    ]
    const changed = withMatch(withoutPostponedGames(round, match), { ...match, forfeitedBy: by })
    return accept(withRound(tournament, changed), { kind: 'match-forfeited', ...facts, by }, { warnings })
  },
})

const setMatchScore = defineCommand({
  role: 'arbiter',
  schema: matchAddress.extend({
    type: z.literal('set-match-score'),
    /** Game points, for a league that records no games; null clears them. */
    score: z.strictObject({ white: points, black: points }).nullable(),
  }),
  decide(tournament, { score, ...command }) {
    const found = findMatch(tournament, command)
    if (!found.ok) return refuse(found.error)
    const { match, facts } = found.value
    if (dequal(score, match.score)) return accept(tournament, [])
    const round = isDecidedAsAWhole(match) ? withoutPostponedGames(found.value.round, match) : found.value.round
    if (matchHasResult(round, { ...match, score: null })) return refuse({ code: 'match-has-results', ...facts })
    const refusal = score && whyNotAScore(tournament.settings, score)
    if (refusal) return refuse(refusal)
    const warnings = [...found.value.warnings, ...(score ? doubtsAboutScore(tournament.settings, score) : [])]
    const changed = withMatch(round, { ...match, score })
    return accept(withRound(tournament, changed), { kind: 'match-score-set', ...facts, score }, { warnings })
  },
})

export const matchCommands = [setLineUp, forfeitMatch, setMatchScore]
