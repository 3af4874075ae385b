import '../styles/parts.css'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { formatResult, type Result } from '../../../core/model'
import { bothSides } from '../../../core/text/direction'
import { changesSinceSent } from '../../../core/tournament/reported-games'
import { nameOf } from '../../../core/tournament/update'
import { useTournament } from '../../api'
import { Notice, useText } from '../../ui'

/** Of one round, or of all. */
export function ChangesSinceSent(props: { round?: number }): JSX.Element {
  const t = useText(filesText)
  const { tournament } = useTournament()
  const changes = createMemo(() =>
    changesSinceSent(tournament()).filter(({ round }) => round === (props.round ?? round)),
  )
  const worded = (result: Result | null): string => (result ? formatResult(result) : t().rating.noGame)
  return (
    <Show when={changes().length > 0}>
      <Notice tone="warning" title={t().rating.changed}>
        <ul class="file-findings" tabindex="0">
          <For each={changes()}>
            {({ round, white, black, sent, now }) => (
              <li>
                {t().round({ round })}, {bothSides(nameOf(tournament(), white), nameOf(tournament(), black))}:{' '}
                <span class="file-change">
                  {t().rating.change({ sentResult: worded(sent), presentResult: worded(now) })}
                </span>
              </li>
            )}
          </For>
        </ul>
        <p class="small">{t().rating.tellOfficer}</p>
      </Notice>
    </Show>
  )
}
