import { createMemo, For, type JSX, Show } from 'solid-js'
import { historyText } from '#locales/history'
import { sentGamesDropped } from '../../core/commands/restore'
import type { Tournament } from '../../core/model'
import { bothSides } from '../../core/text/direction'
import { nameOf } from '../../core/tournament/update'
import { Notice, useLanguage, useText } from '../ui'
import { restoreChanges } from './restore-changes'

export function RestorePreview(props: { present: Tournament; saved: Tournament }): JSX.Element {
  const t = useText(historyText)
  const language = useLanguage()
  const lines = createMemo(() => restoreChanges(props.present, props.saved, language()))
  const dropped = createMemo(() => sentGamesDropped(props.present, props.saved))

  return (
    <>
      <div class="stack tight">
        <h3>{t().whatChanges}</h3>
        <ul class="history-changes">
          <For each={lines()} fallback={<li>{t().noDifference}</li>}>
            {(line) => <li>{line}</li>}
          </For>
        </ul>
      </div>
      <Show when={dropped().length > 0}>
        <Notice tone="warning" title={t().sentDropped}>
          <ul>
            <For each={dropped()}>
              {(game) => (
                <li>
                  {t().round({ round: game.round })},{' '}
                  {bothSides(nameOf(props.present, game.white), nameOf(props.present, game.black))}
                </li>
              )}
            </For>
          </ul>
        </Notice>
      </Show>
      <p class="muted small">{t().restoreHelp}</p>
    </>
  )
}
