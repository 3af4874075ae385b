import { For, type JSX, Show } from 'solid-js'
import { formatResult } from '../../../core/model'
import { standsAsEntered } from '../../../core/phone/sheet'
import { nameOf } from '../../../core/tournament/update'
import type { RecordedEntry } from '../../../schema/contracts/phone'
import { request, useTournament } from '../../api'
import { dotted } from '../../public/wording'
import { Badge, Button, formatTime, showFailure, useLanguage, useText, withConfirmation } from '../../ui'
import { sharingText } from '../text'
import { useLiveList } from './live-list'
import '../sharing.css'

/** Folded, so that a stream of entries does not push the boards about while the arbiter is typing. */
export function EntriesToCheck(): JSX.Element {
  const t = useText(sharingText)
  const language = useLanguage()
  const { tournament, isArchived } = useTournament()
  const entries = useLiveList<RecordedEntry>('phone-entries')

  async function accept(checked: readonly RecordedEntry[]): Promise<void> {
    const answer = await request('POST', `${entries.path}/confirm`, { body: { entries: checked.map(({ id }) => id) } })
    if (!answer.ok) showFailure(answer.error)
    await entries.reload()
  }

  async function reject({ id }: RecordedEntry): Promise<void> {
    const path = `${entries.path}/${encodeURIComponent(id)}/reject`
    await withConfirmation((confirm) => request('POST', path, { body: { confirm } }))
    await entries.reload()
  }

  const source = ({ round, board, previous, holder, at }: RecordedEntry): string =>
    dotted(t().game(round, board), previous && t().was(formatResult(previous)), holder, formatTime(at, language()))

  return (
    <Show when={entries.items.length > 0 && !isArchived()}>
      <details class="phone-entries screen-only">
        <summary>{t().toCheck(entries.items.length)}</summary>
        <div class="row">
          <p class="muted small">{t().toCheckHint}</p>
          <Button class="push" size="small" onClick={() => accept(entries.items)}>
            {t().confirmAll}
          </Button>
        </div>
        <ul class="sharing-list">
          <For each={entries.items}>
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
      </details>
    </Show>
  )
}
