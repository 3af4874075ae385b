import type { Status } from '../../core/facts/status'
import { type Answer, request } from '../network/request'

/** Archives or reopens a tournament, or moves it into or out of the bin. */
export const setStatus = (id: string, status: Status): Promise<Answer<undefined>> =>
  status === 'binned'
    ? request('DELETE', '/tournaments/{id}', { params: { id } })
    : request('PUT', '/tournaments/{id}/status', { params: { id }, body: { status } })
