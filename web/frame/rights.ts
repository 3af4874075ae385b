import { hasRole, type Role } from '../../core/tournament/decision'
import type { Festival } from '../../schema/contracts/festival'
import type { LiveTournament } from '../api'

type Viewer = Pick<LiveTournament, 'role' | 'isArchived'>

/** In the archive nobody is offered an editor's tools. */
export const workingRole = ({ role, isArchived }: Viewer): Role => (isArchived() ? 'arbiter' : role())

export const mayEdit = (viewer: Viewer): boolean => hasRole(workingRole(viewer), 'editor')

/** Whether the user holds this role in every section. */
export const hasFestivalRole = ({ role }: Festival, needed: Role): boolean => role !== null && hasRole(role, needed)
