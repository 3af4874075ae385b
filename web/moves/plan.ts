import { enterTravellers } from '../../core/commands/moves/enter'
import { staysAsWithdrawn, travellersOf } from '../../core/commands/moves/leave'
import { playersAreFixed } from '../../core/commands/players/entry'
import { alikeIn } from '../../core/festivals/arrive'
import { fittingSection } from '../../core/festivals/deal'
import type { LeftBehind, Player, Team } from '../../core/model'
import { isTeamEvent } from '../../core/systems/traits'
import { fitOf } from '../../core/tournament/conditions'
import { hasLeft } from '../../core/tournament/seating'
import type { LiveSection } from '../api'
import { mayEdit } from '../frame/rights'

/** A player or team, and the section that they are in. */
export interface Mover {
  readonly from: LiveSection
  readonly entrant: Player | Team
}

/** Those who go the same way, in one request. */
export interface Trip {
  readonly from: LiveSection
  readonly to: LiveSection
  readonly entrants: readonly (Player | Team)[]
}

/** A section with all its rounds paired has no game left to offer. */
export function takesPlayers(section: LiveSection): boolean {
  const tournament = section.tournament()
  const { settings, rounds } = tournament
  return (
    mayEdit(section) && !isTeamEvent(settings) && !playersAreFixed(tournament) && rounds.length < settings.roundCount
  )
}

export function bestSection({ entrant }: Mover, sections: readonly LiveSection[]): LiveSection | undefined {
  if ('roster' in entrant) return undefined
  const open = sections.filter(takesPlayers).map((section) => ({ section, settings: section.tournament().settings }))
  return fittingSection(entrant, open)?.section
}

export const isFree = ({ from, entrant }: Mover): boolean =>
  mayEdit(from) && travellersOf(from.tournament(), [entrant.id]).ok

/** Where someone who does not fit their own section can go. Too little may be known to say, and then they stay. */
export function betterSection(mover: Mover, sections: readonly LiveSection[]): LiveSection | undefined {
  const { settings } = mover.from.tournament()
  const isMisfit =
    !('roster' in mover.entrant) && !hasLeft(mover.entrant) && fitOf(mover.entrant, settings) === 'misfit'
  return isMisfit && isFree(mover) && !staysAsWithdrawn(mover.from.tournament(), mover.entrant)
    ? bestSection(mover, sections)
    : undefined
}

export function tripsOf(movers: readonly Mover[], destinationOf: (mover: Mover) => LiveSection | undefined): Trip[] {
  const trips = new Map<string, Trip>()
  for (const mover of movers) {
    const [{ from, entrant }, to] = [mover, destinationOf(mover)]
    if (!to || to.id === from.id) continue
    const way = `${from.id} ${to.id}`
    trips.set(way, { from, to, entrants: [...(trips.get(way)?.entrants ?? []), entrant] })
  }
  return [...trips.values()]
}

export const namesakesOn = ({ to, entrants }: Trip): string[] =>
  alikeIn(
    to.tournament(),
    entrants.flatMap((entrant) => ('roster' in entrant ? [] : entrant)),
  ).map(({ name }) => name)

export function leftBehindBy({ from, to, entrants }: Trip): LeftBehind[] {
  const travellers = travellersOf(
    from.tournament(),
    entrants.map(({ id }) => id),
  )
  const entered = travellers.ok ? enterTravellers(to.tournament(), travellers.value, 'new') : travellers
  return entered.ok ? entered.value.newcomers.flatMap(({ leftBehind }) => leftBehind) : []
}
