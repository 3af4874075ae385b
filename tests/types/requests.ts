// The type check holds these: each marked line must be refused, and each other accepted. Nothing here is run.
import { fromRoute, request } from '../../web/api'
import { apiUrl } from '../../web/network/url'

const params = { id: 't' }

// @ts-expect-error No such path.
void request('GET', '/tournament')
// @ts-expect-error The path has no such method.
void request('PUT', '/tournaments')
// @ts-expect-error The id is missing.
void request('GET', '/tournaments/{id}/log')
// @ts-expect-error The parameter has another name.
void request('GET', '/tournaments/{id}/jobs/{job}', { params: { id: 't', item: 'j' } })
// @ts-expect-error No such query.
void request('GET', '/tournaments/{id}/log', { params, query: { page: 2 } })
// @ts-expect-error The round is needed.
fromRoute('/tournaments/{id}/answers', { params })
// @ts-expect-error A round is a number.
fromRoute('/tournaments/{id}/answers', { params, query: { round: '2' } })
// @ts-expect-error No such format.
apiUrl('/tournaments/{id}/export/{format}', { params: { id: 't', format: 'doc' } })
// @ts-expect-error The body is missing.
void request('POST', '/clubs')
// @ts-expect-error The body has no such field.
void request('POST', '/clubs', { body: { name: 'Rook', city: 'Baku' } })
// @ts-expect-error The route takes no body.
void request('DELETE', '/clubs/{id}', { params, body: {} })
// @ts-expect-error The key is missing.
void request('POST', '/tournaments/{id}/restore-points', { params, body: {} })

const staff = await request('GET', '/clubs/{id}/members', { params })
if (staff.ok) {
  staff.value.members satisfies { name: string }[]
  // @ts-expect-error The answer has no such field.
  void staff.value.owners
}
