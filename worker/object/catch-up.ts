import { hasRole, type Role } from '../../core/tournament/decision'
import type { CatchUp, Since } from '../../schema/contracts/live'
import type { Place } from '../../schema/contracts/tournament'
import type { Head, Stored } from '../store/stored'
import { lotSecretOf } from './context'
import type { TournamentWriter } from './writer'

export const placeOf = ({ slug, status, clubId }: Head, role: Role): Place => ({ slug, role, status, club: clubId })

/** What a desk has missed, and what it needs to decide commands by itself. Only those who may draw learn the lots. */
export const catchUpOf = (writer: TournamentWriter, stored: Stored, role: Role, since: Since): CatchUp => ({
  ...writer.updateSince(stored, since),
  ...placeOf(stored.head, role),
  lotSecret: hasRole(role, 'editor') ? lotSecretOf(writer.env, writer.id) : '',
  now: new Date().toISOString(),
})
