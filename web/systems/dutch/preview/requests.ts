import { fail } from '../../../../core/outcome'
import type { AnnounceOrder, PreviewState } from '../../../../schema/contracts/preview'
import { type Answer, type LiveTournament, newKey, request } from '../../../api'
import { onceSettled } from '../../../api/once-settled'
import { backOff } from '../../../network/back-off'
import { isUnanswered, withDeadline } from '../../../network/retry'
import { roundPath } from '../../../pairings/desk/paths'
import { type SendOptions, showFailure, withConfirmation } from '../../../ui'

export const previewPath = (id: string, round: number): string => `${roundPath(id, round)}/preview`

const ask = (method: 'GET' | 'POST', id: string): Promise<Answer<PreviewState>> =>
  request(method, '/tournaments/{id}/preview', { params: { id }, signal: withDeadline() })

/** A full storage refuses new work, but a preview that was finished before can still be read. */
async function start(id: string): Promise<Answer<PreviewState>> {
  const started = await ask('POST', id)
  if (started.ok || started.error.code !== 'storage-full') return started
  const kept = await ask('GET', id)
  return kept.ok && kept.value.preview ? kept : started
}

/** Has the missing combinations queued, and asks until all are in. `signal` ends the wait. */
export async function completePreview(
  live: LiveTournament,
  signal: AbortSignal,
  onProgress?: (state: PreviewState) => void,
): Promise<Answer<PreviewState>> {
  const { id } = live
  let startedFor: string | undefined
  let failures = 0
  for (;;) {
    const answer = await (startedFor ? ask('GET', id) : start(id))
    if (signal.aborted) return answer
    if (answer.ok) {
      const { preview, working, stamp } = answer.value
      if (preview) return answer
      if (!working && stamp === startedFor) return fail({ code: 'job-failed' })
      startedFor = working ? (startedFor ?? stamp) : undefined
      onProgress?.(answer.value)
    } else if (!isUnanswered(answer.error) || live.isCutOff()) return answer
    failures = answer.ok ? 0 : failures + 1
    await backOff(failures, { retryAfterMs: answer.ok ? undefined : answer.error.retryAfterMs })
    if (signal.aborted) return answer
  }
}

interface OrderOptions extends SendOptions {
  readonly signal: AbortSignal
  onProgress?(state: PreviewState): void
}

/**
 * Announces or checks boards by the server's own preview, which may have to be completed first. Resolves to whether it
 * was stored. By then the user has seen any warning or refusal, and the page the change.
 */
export async function sendOrder(live: LiveTournament, order: AnnounceOrder, options: OrderOptions): Promise<boolean> {
  const ready = await onceSettled(live, () => completePreview(live, options.signal, options.onProgress))
  if (options.signal.aborted) return false
  if (!ready.ok) {
    showFailure(ready.error)
    return false
  }
  const params = { id: live.id }
  const answer = await withConfirmation(
    (confirm) =>
      onceSettled(live, () =>
        request('POST', '/tournaments/{id}/announcement', {
          params,
          body: { ...order, confirm },
          key: newKey(),
          signal: withDeadline(),
        }),
      ),
    options,
  )
  if (!live.isCutOff()) await live.refresh()
  return answer.ok
}
