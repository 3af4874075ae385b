import { type Accessor, createEffect, createSignal, on } from 'solid-js'
import { ok } from '../../core/outcome'
import { type Answer, api, type LogPage, type LogQuery, useTournament } from '../api'
import { showFailure } from '../ui'

export interface FollowedLog {
  readonly answer: Accessor<Answer<LogPage> | undefined>
  loadNewest(): Promise<void>
  loadOlder(): Promise<void>
}

/** The newest page on top of the rows already shown, if the two meet. */
function joined(newest: LogPage, shown: LogPage): LogPage {
  const overlap = newest.rows.findIndex(({ number }) => number === shown.rows[0]?.number)
  return overlap < 0 ? newest : { ...newest, rows: [...newest.rows.slice(0, overlap), ...shown.rows], next: shown.next }
}

/** The log under a filter. It follows the tournament, and keeps the older pages that were asked for. */
export function createLog(filter: Accessor<LogQuery>): FollowedLog {
  const live = useTournament()
  const [answer, setAnswer] = createSignal<Answer<LogPage>>()
  let shownFilter: LogQuery | undefined
  let latestRequest = 0

  async function loadNewest(): Promise<void> {
    const request = ++latestRequest
    const newest = await api.log(live.id, filter())
    if (request !== latestRequest) return
    const shown = shownFilter === filter() ? answer() : undefined
    shownFilter = filter()
    setAnswer(newest.ok && shown?.ok ? ok(joined(newest.value, shown.value)) : newest)
  }

  async function loadOlder(): Promise<void> {
    const shown = answer()
    if (!shown?.ok || shown.value.next === null) return
    const older = await api.log(live.id, { ...shownFilter, before: shown.value.next })
    if (!older.ok) return showFailure(older.error)
    if (answer() === shown) setAnswer(ok({ ...older.value, rows: [...shown.value.rows, ...older.value.rows] }))
  }

  createEffect(on([filter, live.revision], loadNewest))
  return { answer, loadNewest, loadOlder }
}
