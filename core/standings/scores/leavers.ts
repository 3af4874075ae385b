import { mapValues } from '../../maps'
import type { ParticipantId, Player, Team, Tournament, Traits } from '../../model'
import { sectionOf } from '../../tournament/categories'
import { hasLeft } from '../../tournament/seating'
import { playerHistories } from './player-histories'
import type { Histories, ScoredRound } from './scored-round'
import { teamRecords } from './team-scores'

/** With some results withheld it cannot be worked out who left early, so the public copy of a tournament lists them. */
export interface WithLeavers extends Tournament {
  readonly earlyLeavers?: readonly ParticipantId[]
}

type Meetings = ReadonlyMap<ParticipantId, readonly Pick<ScoredRound, 'kind' | 'opponent' | 'open'>[]>

const wholeEvent = (tournament: Tournament, traits: Traits): Meetings =>
  traits.entrants === 'teams'
    ? mapValues(teamRecords(tournament, tournament.rounds), ({ history }) => history)
    : playerHistories(tournament, traits, tournament.rounds.length)

/** C.05 6.6: those who left a round robin with less than half of their games played. */
export function earlyLeavers(tournament: WithLeavers, traits: Traits): readonly ParticipantId[] {
  const { settings, rounds, players, teams } = tournament
  if (tournament.earlyLeavers) return tournament.earlyLeavers
  if (traits.schedule !== 'fixed' || rounds.length === 0) return []
  const entrants: readonly (Player | Team)[] = traits.entrants === 'teams' ? teams : players
  const leavers = entrants.filter(hasLeft)
  if (leavers.length === 0) return []
  const histories = wholeEvent(tournament, traits)
  const sections = new Map<ParticipantId, unknown>(players.map((each) => [each.id, sectionOf(each, settings)]))
  const scheduled = [...histories].filter(([, own]) => own.some(({ kind }) => kind !== 'out')).map(([id]) => id)
  const opponentsOf = (id: ParticipantId): number =>
    scheduled.filter((other) => other !== id && sections.get(other) === sections.get(id)).length
  const leftEarly = (id: ParticipantId): boolean => {
    const pairings = (histories.get(id) ?? []).filter(({ opponent }) => opponent !== null)
    const played = pairings.filter((scored) => scored.kind === 'game' && !scored.open).length
    // A file may stop at the round in play, or leave a leaver's later rounds empty.
    const byTable = Math.min(opponentsOf(id) * settings.roundRobin.cycles, settings.roundCount)
    return played * 2 < Math.max(pairings.length, byTable)
  }
  return leavers.map(({ id }) => id).filter(leftEarly)
}

/** Marks everything scored by or against those leavers. */
export function markAnnulled<Each extends Pick<ScoredRound, 'opponent' | 'annulled'>>(
  histories: ReadonlyMap<ParticipantId, readonly Each[]>,
  leavers: ReadonlySet<ParticipantId>,
): ReadonlyMap<ParticipantId, readonly Each[]> {
  if (leavers.size === 0) return histories
  const mark = (id: ParticipantId, scored: Each): Each =>
    scored.opponent && (leavers.has(id) || leavers.has(scored.opponent)) ? { ...scored, annulled: true } : scored
  return new Map(Array.from(histories, ([id, own]) => [id, own.map((scored) => mark(id, scored))]))
}

/** For points and tie-breaks an annulled game is a free round. */
export const withoutAnnulled = (histories: Histories): Histories =>
  mapValues(histories, (own) =>
    own.map((scored): ScoredRound => {
      if (!scored.annulled) return scored
      return { ...scored, kind: 'rest', opponent: null, colour: null, result: null, points: 0, open: false }
    }),
  )
