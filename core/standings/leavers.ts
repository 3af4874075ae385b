import type { ParticipantId, Tournament } from '../tournament/model'
import { type Entries, isPairing, mapValues } from './field'
import type { Entry, Participant } from './types'

/**
 * C.05 6.6: those who left a round robin with less than half of their games played. `wholeEvent` gives the entries of
 * every paired round, and `sections` the table that each plays in.
 */
export function earlyLeavers(
  { settings, rounds }: Tournament,
  participants: readonly Participant[],
  wholeEvent: () => Entries,
  sections: ReadonlyMap<ParticipantId, unknown>,
): Set<ParticipantId> {
  const leavers = participants.filter(({ status }) => status === 'withdrawn' || status === 'expelled')
  if (leavers.length === 0 || rounds.length === 0) return new Set()
  const entries = wholeEvent()
  const scheduled = [...entries].filter(([, own]) => own.some(({ kind }) => kind !== 'out')).map(([id]) => id)
  const opponentsOf = (id: ParticipantId): number =>
    scheduled.filter((other) => other !== id && sections.get(other) === sections.get(id)).length
  const leftEarly = (id: ParticipantId): boolean => {
    const pairings = (entries.get(id) ?? []).filter(isPairing)
    const played = pairings.filter((entry) => entry.kind === 'game' && !entry.open).length
    // A file may stop at the round in play, or leave a leaver's later rounds empty.
    const byTable = Math.min(opponentsOf(id) * settings.roundRobin.cycles, settings.roundCount)
    return played * 2 < Math.max(pairings.length, byTable)
  }
  return new Set(leavers.map(({ id }) => id).filter(leftEarly))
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
