import './unsent.css'
import { createEffect, createSignal, type JSX, onMount, untrack } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { freeToGo, type Outbox } from '../api'
import { toast, useLanguage, useText } from '../ui'
import { describeCommand } from './describe'
import { NotSaved } from './NotSaved'
import { StorageNotice } from './StorageNotice'

interface UnsentNoticesProps {
  outbox: Outbox
  /** Left out where the tournament cannot be shown, as when the arbiter's role has ended. */
  tournament?: Tournament
}

/** Says when the changes that had to wait are saved, and lists those that wait for the arbiter. */
export function UnsentNotices(props: UnsentNoticesProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  // The copy on the device still knows the players' names.
  const [kept, setKept] = createSignal<Tournament>()
  onMount(() => props.tournament ?? void props.outbox.withEverything().then((all) => setKept(all?.tournament)))
  const describe = (command: CommandInput): string => describeCommand(command, props.tournament ?? kept(), language())

  let hasWaited = untrack(() => freeToGo(props.outbox.unsent()).length + props.outbox.savedLate().length > 0)
  createEffect(() => {
    const [saved, unsent, holdUp] = [props.outbox.savedLate(), props.outbox.unsent(), props.outbox.holdUp()]
    if (props.outbox.stoppedBy() || (holdUp && holdUp.cause !== 'checking')) hasWaited = true
    if (freeToGo(unsent).length > 0) return
    // Beside a change that was refused, this would read as if all were well.
    if (hasWaited && saved.length > 0 && unsent.length === 0) {
      const areResults = saved.every(({ type }) => type === 'set-result')
      toast(areResults ? t().savedResults({ count: saved.length }) : t().savedChanges({ count: saved.length }))
    }
    hasWaited = false
    if (saved.length > 0) props.outbox.forgetSavedLate()
  })

  return (
    <>
      <StorageNotice />
      <NotSaved outbox={props.outbox} tournament={props.tournament} describe={describe} />
    </>
  )
}
