import type { PlayerId } from '../../../../core/model'
import { fail, ok } from '../../../../core/outcome'
import type { PlayerTable } from '../../../../core/systems/dutch/preview/fates'
import type { AnnounceOrder, PreviewState } from '../../../../schema/contracts/preview'
import { type Answer, type Fetchable, type LiveTournament, newKey, request } from '../../../api'
import { isUnanswered, withDeadline } from '../../../api/retry'
import { backOff } from '../../../network/back-off'
import { roundPath } from '../../../pairings/desk/paths'
import { type SendOptions, withConfirmation } from '../../../ui'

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
  id: string,
  signal: AbortSignal,
  onProgress: (state: PreviewState) => void,
): Promise<Answer<PreviewState>> {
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
      onProgress(answer.value)
    } else if (!isUnanswered(answer.error)) return answer
    failures = answer.ok ? 0 : failures + 1
    await backOff(failures, { retryAfterMs: answer.ok ? undefined : answer.error.retryAfterMs })
    if (signal.aborted) return answer
  }
}

/** A table refers to the games of the preview that it was asked for, so the two are kept together. */
export const casesOf = (
  id: string,
  { stamp, games }: PreviewState,
  player: PlayerId,
): Fetchable<{ table: PlayerTable; games: PreviewState['games'] }> => ({
  key: ['/tournaments/{id}/preview/players/{item}', id, player, stamp],
  async ask(signal) {
    const params = { id, item: player }
    const table = await request('GET', '/tournaments/{id}/preview/players/{item}', { params, query: { stamp }, signal })
    return table.ok ? ok({ table: table.value, games }) : table
  },
})

/** Resolves to whether it was stored. By then the user has seen any warning or refusal, and the page the change. */
export async function sendOrder(live: LiveTournament, order: AnnounceOrder, options?: SendOptions): Promise<boolean> {
  const answer = await withConfirmation(
    (confirm) =>
      request('POST', '/tournaments/{id}/announcement', {
        params: { id: live.id },
        body: { ...order, confirm },
        key: newKey(),
        signal: withDeadline(),
      }),
    options,
  )
  await live.refresh()
  return answer.ok
}
