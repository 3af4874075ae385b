import { type Accessor, createEffect, on } from 'solid-js'
import { ok } from '../../core/outcome'
import { type Answer, type Fetchable, type LogPage, type LogQuery, request, useTournament } from '../api'
import { onceSettled, useSettledFetch } from '../api/once-settled'
import { showFailure } from '../ui'

export interface FollowedLog {
  readonly answer: Accessor<Answer<LogPage> | undefined>
  loadNewest(): Promise<void>
  loadOlder(): Promise<void>
}

/** The newest page, followed by the older rows in view unless that would leave a gap between the two. */
function joined(newest: LogPage, shown: LogPage): LogPage {
  const overlap = newest.rows.findIndex(({ number }) => number === shown.rows[0]?.number)
  return overlap < 0 ? newest : { ...newest, rows: [...newest.rows.slice(0, overlap), ...shown.rows], next: shown.next }
}

/** The log under a filter. It follows the tournament, and keeps the older pages that were asked for. */
export function createLog(filter: Accessor<LogQuery>): FollowedLog {
  const live = useTournament()
  const { id, revision } = live
  const page = (query: LogQuery, signal?: AbortSignal): Promise<Answer<LogPage>> =>
    request('GET', '/tournaments/{id}/log', { params: { id }, query, signal })

  const newestUnder = (query: LogQuery): Fetchable<LogPage> => ({
    key: ['/tournaments/{id}/log', id, query],
    async ask(signal, cached) {
      const newest = await page(query, signal)
      const shown = cached()
      return newest.ok && shown ? ok(joined(newest.value, shown)) : newest
    },
  })
  const log = useSettledFetch(() => newestUnder(filter()), { keepsValueOn: () => false })
  createEffect(on(revision, log.reload, { defer: true }))

  async function loadOlder(): Promise<void> {
    const shown = log.value()
    if (!shown || shown.next === null) return
    const query = { ...filter(), before: shown.next }
    const older = await onceSettled(live, () => page(query))
    if (!older.ok) return showFailure(older.error)
    log.update((cached) =>
      cached === shown ? { ...older.value, rows: [...shown.rows, ...older.value.rows] } : undefined,
    )
  }

  return { answer: log.answer, loadNewest: log.reload, loadOlder }
}
