import type { Work } from '../../../work'
import { type PairedBracket, pairBracket } from './bracket'
import { chooseBye } from './bye'
import { type ColouredMatch, type Entrant, giveColours, preferenceOf } from './colours'
import type { TeamSwissInput } from './input'
import { chooseUpfloaters } from './upfloaters'

interface TeamBracket extends Pick<PairedBracket, 'costs'> {
  readonly residents: readonly Entrant[]
  readonly upfloaters: readonly Entrant[]
}

export interface TeamMatch extends ColouredMatch {
  readonly bracket: TeamBracket
}

/** A round with its account: each match knows its bracket and the rule that gave its colours. */
export interface TeamRound {
  /** In the order of C.04.2 3.6. */
  readonly matches: readonly TeamMatch[]
  readonly bye: Entrant | null
}

const byRank = (a: Entrant, b: Entrant): number => b.score - a.score || a.order - b.order

function byTableOrder(one: TeamMatch, other: TeamMatch): number {
  const higher = ({ white, black }: TeamMatch): Entrant => (byRank(white, black) < 0 ? white : black)
  const sum = ({ white, black }: TeamMatch): number => white.score + black.score
  return higher(other).score - higher(one).score || sum(other) - sum(one) || higher(one).order - higher(other).order
}

/** C.04.6 (2026) 3.3: the bye first, then a bracket at a time from the top. Null if the round cannot be completed. */
export function* pairTeamRound(input: TeamSwissInput): Work<TeamRound | null> {
  const teams = input.teams.map((team, order) => ({ ...team, order, preference: preferenceOf(team.colours, input) }))
  const bye = teams.length % 2 === 1 ? chooseBye(teams) : null
  if (bye === undefined) return null
  // C7 and C10 are off in the last two rounds.
  const floatsCount = input.round <= input.roundCount - 2

  const matches: TeamMatch[] = []
  let unpaired: Entrant[] = teams.filter((team) => team !== bye).sort(byRank)
  while (unpaired.length > 0) {
    const topScore = unpaired[0]?.score
    const residents = unpaired.filter(({ score }) => score === topScore)
    const upfloaters = yield* chooseUpfloaters(unpaired, residents.length, floatsCount)
    if (!upfloaters) return null
    const { pairs, costs } = yield* pairBracket(residents, upfloaters, floatsCount)
    const bracket = { residents, upfloaters, costs }
    for (const [top, bottom] of pairs) matches.push({ ...giveColours(top, bottom, input.initialColour), bracket })
    unpaired = unpaired.slice(residents.length).filter((team) => !upfloaters.includes(team))
  }
  return { matches: matches.sort(byTableOrder), bye }
}
