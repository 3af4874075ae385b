import type { Holding } from '../../core/clubs/holdings'
import type { Status } from '../../core/clubs/status'
import type { Role } from '../../core/tournament/decision'
import type {
  Club,
  ClubDetails,
  ClubPlayer,
  IssuedInvitation,
  Merged,
  NewInvitation,
  Offer,
  Person,
  Staff,
} from '../../schema/contracts/clubs'
import type { CopyInput } from '../../schema/contracts/tournament'
import { type Answer, api, newKey, request, tournamentPath } from '../api'

type Asked<Value = void> = Promise<Answer<Value>>

/** The same in the API and in the app. */
export const clubAddress = (id: string): string => `/clubs/${encodeURIComponent(id)}`

const playersPath = (club: string): string => `${clubAddress(club)}/players`

export const clubsApi = {
  list: (): Asked<{ clubs: Club[] }> => request('GET', '/clubs'),
  create: (body: ClubDetails): Asked<Club> => request('POST', '/clubs', { body }),
  describe: (id: string, body: ClubDetails): Asked => request('PUT', clubAddress(id), { body }),
  remove: (id: string): Asked => request('DELETE', clubAddress(id)),

  players: (id: string): Asked<{ players: ClubPlayer[] }> => request('GET', playersPath(id)),
  mergePlayers: (id: string, players: readonly Person[]): Asked<Merged> =>
    request('POST', playersPath(id), { body: { players } }),
  replacePlayer: (id: string, player: string, body: Person): Asked =>
    request('PUT', `${playersPath(id)}/${player}`, { body }),
  removePlayer: (id: string, player: string): Asked => request('DELETE', `${playersPath(id)}/${player}`),
}

/** `scope` is the path of a club or of a tournament. */
export const staffApi = {
  list: (scope: string): Asked<Staff> => request('GET', `${scope}/members`),
  setRole: (scope: string, member: string, role: Role): Asked =>
    request('PUT', `${scope}/members/${member}`, { body: { role } }),
  holdings: (scope: string, member: string): Asked<{ tournaments: Holding[] }> =>
    request('GET', `${scope}/members/${member}/holdings`),
  remove: (scope: string, member: string, keep: readonly string[]): Asked =>
    request('DELETE', `${scope}/members/${member}`, { query: { keep: keep.join(',') || undefined } }),
  invite: (scope: string, body: NewInvitation): Asked<IssuedInvitation> =>
    request('POST', `${scope}/invitations`, { body }),
  withdraw: (scope: string, invitation: string): Asked => request('DELETE', `${scope}/invitations/${invitation}`),
  offer: (token: string): Asked<Offer> => request('GET', `/invitations/${token}`),
  accept: (token: string): Asked<Offer> => request('POST', `/invitations/${token}/accept`),
}

export const arrangeApi = {
  setStatus: (id: string, status: Status): Asked =>
    status === 'binned'
      ? api.deleteTournament(id)
      : request('PUT', `${tournamentPath(id)}/status`, { body: { status } }),
  deleteForGood: (id: string): Asked => request('DELETE', `${tournamentPath(id)}/bin`),
  move: (id: string, club: string | null): Asked => request('PUT', `${tournamentPath(id)}/club`, { body: { club } }),
  copy: (id: string, body: CopyInput): Asked<{ id: string }> =>
    request('POST', `${tournamentPath(id)}/copy`, { body, key: newKey() }),
}
