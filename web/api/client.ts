import type { Tournament } from '../../core/model'
import type { LogPage, LogQuery, RestorePoint } from '../../schema/contracts/history'
import type { Job } from '../../schema/contracts/job'
import type { NewTournamentInput, SampleInput, TournamentSummary } from '../../schema/contracts/tournament'
import { type Answer, newKey, request } from './request'

type Asked<Value> = Promise<Answer<Value>>

export const tournamentPath = (id: string): string => `/tournaments/${encodeURIComponent(id)}`

const post = <Value>(path: string, body: unknown): Asked<Value> => request('POST', path, { body, key: newKey() })

export const api = {
  listTournaments: (): Asked<{ tournaments: TournamentSummary[] }> => request('GET', '/tournaments'),

  createTournament: (details: NewTournamentInput): Asked<{ id: string }> => post('/tournaments', details),

  createSample: (details: SampleInput): Asked<{ id: string }> => post('/tournaments/sample', details),

  deleteTournament: (id: string): Asked<void> => request('DELETE', tournamentPath(id)),

  log: (id: string, query: LogQuery = {}): Asked<LogPage> => request('GET', `${tournamentPath(id)}/log`, { query }),

  restorePoints: (id: string): Asked<{ restorePoints: RestorePoint[] }> =>
    request('GET', `${tournamentPath(id)}/restore-points`),

  restorePoint: (id: string, number: number): Asked<RestorePoint & { tournament: Tournament }> =>
    request('GET', `${tournamentPath(id)}/restore-points/${number}`),

  takeRestorePoint: (id: string, name = ''): Asked<{ revision: number }> =>
    post(`${tournamentPath(id)}/restore-points`, { name }),

  /** Refused with `needs-confirmation` until `confirm` lists the codes of its warnings, as a command is. */
  restore: (id: string, number: number, confirm: string[] = []): Asked<{ revision: number }> =>
    post(`${tournamentPath(id)}/restore-points/${number}/restore`, { confirm }),

  job: (id: string, job: string): Asked<Job> => request('GET', `${tournamentPath(id)}/jobs/${job}`),

  /** Stops a job that is under way, or clears the error of one that failed. */
  dismissJob: (id: string, job: string): Asked<void> => request('DELETE', `${tournamentPath(id)}/jobs/${job}`),
}
