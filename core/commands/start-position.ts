import { z } from 'zod'
import { firstRank, START_POSITIONS } from '../chess960'
import type { Refusal } from '../facts/refusals'
import type { Warning } from '../facts/warnings'
import type { Round, Tournament } from '../model'
import { roundNumber } from '../model/fields'
import { hasResults } from '../tournament/boards'
import { accept, defineCommand, refuse } from '../tournament/decision'
import { afterDrawing, lots } from '../tournament/lots'
import { roundOf, withRound } from '../tournament/update'

/** A first draw is always possible; another only until something is on record about a game. */
export function whyNotDrawPosition({ settings }: Tournament, round: Round): Refusal | null {
  if (!settings.chess960) return { code: 'not-chess960' }
  return round.startPosition !== null && hasResults(round) ? { code: 'round-has-results', round: round.number } : null
}

export const drawPositionWarnings = ({ startPosition: position }: Round): Warning[] =>
  position === null ? [] : [{ code: 'position-is-replaced', position, rank: firstRank(position) }]

export const drawStartPosition = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('draw-start-position'), round: roundNumber }),
  decide(tournament, command, { seed }) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    const refusal = whyNotDrawPosition(tournament, round)
    if (refusal) return refuse(refusal)
    const position = lots(seed)(START_POSITIONS)
    return accept(
      withRound(afterDrawing(tournament), { ...round, startPosition: position }),
      { kind: 'position-drawn', round: round.number, position, rank: firstRank(position) },
      { warnings: drawPositionWarnings(round) },
    )
  },
})
