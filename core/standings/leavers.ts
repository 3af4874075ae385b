import type { ParticipantId, Player, Team, Tournament } from '../model'
import { hasFixedSchedule, isTeamEvent } from '../systems/traits'
import { sectionOf } from '../tournament/categories'
import { hasLeft } from '../tournament/seating'
import { type Entries, mapValues } from './field'
import { playerEntries } from './player-entries'
import { teamRecords } from './team-scores'
import type { Entry } from './types'

/** A tournament with some results withheld cannot show who left early, so it is told. */
export interface WithLeavers extends Tournament {
  readonly earlyLeavers?: readonly ParticipantId[]
}

type Meetings = ReadonlyMap<ParticipantId, readonly Pick<Entry, 'kind' | 'opponent' | 'open'>[]>

const wholeEvent = (tournament: Tournament): Meetings =>
  isTeamEvent(tournament.settings)
    ? mapValues(teamRecords(tournament, tournament.rounds), ({ entries }) => entries)
    : playerEntries(tournament, tournament.rounds.length)

/** C.05 6.6: those who left a round robin with less than half of their games played. */
export function earlyLeavers(tournament: WithLeavers): readonly ParticipantId[] {
  const { settings, rounds, players, teams } = tournament
  if (tournament.earlyLeavers) return tournament.earlyLeavers
  if (!hasFixedSchedule(settings) || rounds.length === 0) return []
  const entrants: readonly (Player | Team)[] = isTeamEvent(settings) ? teams : players
  const leavers = entrants.filter(hasLeft)
  if (leavers.length === 0) return []
  const entries = wholeEvent(tournament)
  const sections = new Map<ParticipantId, unknown>(players.map((each) => [each.id, sectionOf(each, settings)]))
  const scheduled = [...entries].filter(([, own]) => own.some(({ kind }) => kind !== 'out')).map(([id]) => id)
  const opponentsOf = (id: ParticipantId): number =>
    scheduled.filter((other) => other !== id && sections.get(other) === sections.get(id)).length
  const leftEarly = (id: ParticipantId): boolean => {
    const pairings = (entries.get(id) ?? []).filter(({ opponent }) => opponent !== null)
    const played = pairings.filter((entry) => entry.kind === 'game' && !entry.open).length
    // A file may stop at the round in play, or leave a leaver's later rounds empty.
    const byTable = Math.min(opponentsOf(id) * settings.roundRobin.cycles, settings.roundCount)
    return played * 2 < Math.max(pairings.length, byTable)
  }
  return leavers.map(({ id }) => id).filter(leftEarly)
}

/** Marks everything scored by or against those leavers. */
export function markAnnulled<Each extends Pick<Entry, 'opponent' | 'annulled'>>(
  entries: ReadonlyMap<ParticipantId, readonly Each[]>,
  leavers: ReadonlySet<ParticipantId>,
): ReadonlyMap<ParticipantId, readonly Each[]> {
  if (leavers.size === 0) return entries
  const mark = (id: ParticipantId, entry: Each): Each =>
    entry.opponent && (leavers.has(id) || leavers.has(entry.opponent)) ? { ...entry, annulled: true } : entry
  return new Map(Array.from(entries, ([id, own]) => [id, own.map((entry) => mark(id, entry))]))
}

/** For points and tie-breaks an annulled game is a free round. */
export const withoutAnnulled = (entries: Entries): Entries =>
  mapValues(entries, (own) =>
    own.map((entry): Entry => {
      if (!entry.annulled) return entry
      return { ...entry, kind: 'rest', opponent: null, colour: null, result: null, points: 0, open: false }
    }),
  )
