import { For, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { formatResult } from '../../../core/model'
import { standsAsEntered } from '../../../core/phone/view'
import { nameOf } from '../../../core/tournament/update'
import type { RecordedPhoneEntry } from '../../../schema/contracts/phone'
import { fromRoute, request, useTournament } from '../../api'
import { onceSettled, useSettledFetch } from '../../api/once-settled'
import { NeedsServer } from '../../frame/NeedsServer'
import { dotted } from '../../public/wording'
import { Badge, Button, formatTime, reloadAfter, useText, withConfirmation } from '../../ui'
import { followRevisions } from './live-list'
import './phones.css'

/** Folded, so that a stream of entries does not push the boards about while the arbiter is typing. */
export function EntriesToCheck(): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
  const { id, tournament, isArchived } = live
  const list = useSettledFetch(() => fromRoute('/tournaments/{id}/phone-entries', { params: { id } }), {
    keepsValueOn: () => true,
  })
  const entries = followRevisions(list)

  async function accept(checked: readonly RecordedPhoneEntry[]): Promise<void> {
    const body = { entries: checked.map((entry) => entry.id) }
    await reloadAfter(
      list,
      onceSettled(live, () => request('POST', '/tournaments/{id}/phone-entries/confirm', { params: { id }, body })),
    )
  }

  async function reject(entry: RecordedPhoneEntry): Promise<void> {
    const params = { id, item: entry.id }
    await withConfirmation((confirm) =>
      onceSettled(live, () =>
        request('POST', '/tournaments/{id}/phone-entries/{item}/reject', { params, body: { confirm } }),
      ),
    )
    await list.reload()
  }

  const source = ({ round, board, previous, holder, at }: RecordedPhoneEntry): string =>
    dotted(t().game({ round, board }), previous && t().was({ result: formatResult(previous) }), holder, formatTime(at))

  return (
    <Show when={entries().length > 0 && !isArchived()}>
      <details class="phone-entries screen-only">
        <summary>{t().toCheck({ count: entries().length })}</summary>
        <NeedsServer what={t().needsServer}>
          <div class="row">
            <p class="muted small">{t().toCheckHint}</p>
            <Button class="push" size="small" onClick={() => accept(entries())}>
              {t().confirmAll}
            </Button>
          </div>
          <ul class="sharing-list">
            <For each={entries()}>
              {(entry) => (
                <li class="row">
                  <div>
                    {nameOf(tournament(), entry.white)} <strong>{formatResult(entry.result)}</strong>{' '}
                    {nameOf(tournament(), entry.black)}{' '}
                    <Show when={!standsAsEntered(tournament(), entry)}>
                      <Badge tone="warning">{t().changedSince}</Badge>
                    </Show>
                    <p class="muted small">{source(entry)}</p>
                  </div>
                  <Button size="small" onClick={() => accept([entry])}>
                    {t().confirm}
                  </Button>
                  <Button size="small" onClick={() => reject(entry)}>
                    {t().reject}
                  </Button>
                </li>
              )}
            </For>
          </ul>
        </NeedsServer>
      </details>
    </Show>
  )
}
