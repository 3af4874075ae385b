import { createComputed, createSignal, type JSX, on, Show } from 'solid-js'
import { appText } from '#locales/app'
import { uiText } from '#locales/ui'
import { haveIdsChangedHands } from '../../core/waiting/changed-hands'
import { useTournament } from '../api'
import { Button, Dialog, useText } from '../ui'
import { withdrawAll } from '../ui/withdrawal'

/**
 * An entry that was made here gets another id if a colleague has given out the same one. Whatever is open would then
 * act on the colleague's entry, so it is closed.
 */
export function IdGuard(): JSX.Element {
  const [t, ui] = [useText(appText), useText(uiText)]
  const live = useTournament()
  const [isTold, setTold] = createSignal(false)
  const desk = () => ({
    shown: live.tournament(),
    confirmed: live.confirmed(),
    lastGiven: live.outbox.unsent().at(-1)?.order ?? 0,
  })
  createComputed(
    on(desk, (present, earlier) => {
      // A new command may itself rename or remove an entry.
      if (!earlier || (present.lastGiven > earlier.lastGiven && present.confirmed === earlier.confirmed)) return
      if (haveIdsChangedHands(earlier, present.shown) && withdrawAll()) setTold(true)
    }),
  )
  return (
    <Show when={isTold()}>
      <Dialog
        title={t().formClosed}
        description={t().formClosedHelp}
        holdsNoIds
        footer={<Button onClick={() => setTold(false)}>{ui().close}</Button>}
        onClose={() => setTold(false)}
      />
    </Show>
  )
}
