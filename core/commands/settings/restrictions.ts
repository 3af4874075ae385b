import { dequal } from 'dequal'
import { z } from 'zod'
import type { Restriction, Tournament } from '../../model'
import { restrictionId } from '../../model/restriction'
import { restrictionFields } from '../../model/settings-fields'
import { isStale } from '../../tournament/changed-fields'
import { type Accepted, accept, defineCommand, refuse } from '../../tournament/decision'
import { seenFields } from '../../tournament/expect'
import { leaveFideMode } from '../../tournament/fide-mode'
import { nameOf, playerOf, withSettings } from '../../tournament/update'

const MAX_RESTRICTIONS = 500

/** C.04.2 1.2: whatever bears on the pairings is announced before round 1. */
function recordChange(
  before: Tournament,
  restrictions: readonly Restriction[],
  { who, name, strength, rounds }: Restriction,
  change: 'added' | 'changed' | 'removed',
): Accepted {
  const players = who.kind === 'players' ? who.players : []
  const names = who.kind === 'players' ? who.players.map((id) => nameOf(before, id)) : who.only
  const log = { kind: 'restriction-changed', change, name, who: who.kind, names, strength, rounds, players } as const
  const tournament = withSettings(before, { restrictions })
  if (before.rounds.length === 0) return accept(tournament, log)
  const note = { kind: 'prohibition', round: before.rounds.length + 1, change, players } as const
  const noted = { ...tournament, reportNotes: [...tournament.reportNotes, note] }
  return accept(leaveFideMode(noted, 'restriction-changed'), log)
}

const saveRestriction = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('save-restriction'), restriction: restrictionFields, expect: seenFields }),
  decide(tournament, { restriction: { id, ...fields }, expect }) {
    const { restrictions } = tournament.settings
    if (fields.who.kind === 'players' && !fields.who.players.every((player) => playerOf(tournament, player))) {
      return refuse({ code: 'no-such-player' })
    }
    if (!id) {
      if (restrictions.length >= MAX_RESTRICTIONS) return refuse({ code: 'list-is-full', limit: MAX_RESTRICTIONS })
      const added: Restriction = { id: `r${tournament.nextId}`, ...fields }
      return recordChange({ ...tournament, nextId: tournament.nextId + 1 }, [...restrictions, added], added, 'added')
    }
    const old = restrictions.find((other) => other.id === id)
    if (!old) return refuse({ code: 'no-such-restriction' })
    if (isStale(old, expect)) return refuse({ code: 'stale' })
    const changed: Restriction = { id, ...fields }
    if (dequal(old, changed)) return accept(tournament, [])
    return recordChange(tournament, restrictions.with(restrictions.indexOf(old), changed), changed, 'changed')
  },
})

const removeRestriction = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('remove-restriction'), restriction: restrictionId }),
  decide(tournament, { restriction: id }) {
    const { restrictions } = tournament.settings
    const old = restrictions.find((other) => other.id === id)
    if (!old) return refuse({ code: 'no-such-restriction' })
    return recordChange(
      tournament,
      restrictions.filter((other) => other !== old),
      old,
      'removed',
    )
  },
})

export const restrictionCommands = [saveRestriction, removeRestriction]
