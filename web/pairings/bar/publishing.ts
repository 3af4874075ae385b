import type { CommandInput } from '../../../core/commands'
import type { Tournament } from '../../../core/model'

export const LEVELS = ['standings', 'results', 'pairings'] as const

export type Level = (typeof LEVELS)[number]

/** A round shows as much as the one before it. */
export const usualLevel = ({ rounds }: Tournament, round: number): Level =>
  LEVELS.find((each) => each === rounds[round - 2]?.publication) ?? 'standings'

export const hasDraftsAfter = ({ rounds }: Tournament, round: number): boolean =>
  rounds.slice(round).some(({ publication }) => publication === 'draft')

/** The caller must have told the arbiter that a private tournament becomes public. */
export function publishCommand(
  tournament: Tournament,
  round: number,
  level: Level,
  withLater: boolean,
): Extract<CommandInput, { type: 'publish-round' }> {
  const last = withLater && hasDraftsAfter(tournament, round) ? tournament.rounds.length : round
  return {
    type: 'publish-round',
    round: last,
    level,
    expect: { pairedAt: tournament.rounds[last - 1]?.pairedAt ?? null },
    confirm: tournament.publishing.visibility === 'private' ? ['tournament-becomes-public'] : [],
  }
}
