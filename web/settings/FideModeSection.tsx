import { For, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { inFideMode } from '../../core/tournament/fide-mode'
import { useTournament } from '../api'
import { Button, useCommand, useText } from '../ui'

export function FideModeSection(): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const send = useCommand()
  return (
    <Show when={inFideMode(live.tournament())} fallback={<p>{t().fide.left}</p>}>
      <p>{t().fide.about}</p>
      <ul class="settings-points small">
        <For each={Object.values(t().fide.points)}>{(point) => <li>{point}</li>}</For>
      </ul>
      <div>
        <Button onClick={() => send({ type: 'leave-fide-mode' }, { title: t().fide.leave, action: t().fide.leave })}>
          {t().fide.leave}…
        </Button>
      </div>
    </Show>
  )
}
