import './unsent.css'
import { createEffect, createMemo, type JSX, on } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { type Connection, isInLine, type Outbox } from '../api'
import { toast, useLanguage, useText } from '../ui'
import { describeCommand } from './describe'
import { NotSaved } from './NotSaved'
import { Waiting } from './Waiting'

interface UnsentNoticesProps {
  outbox: Outbox
  /** Both are left out where the tournament cannot be shown, as when the arbiter's role has ended. */
  tournament?: Tournament
  connection?: Connection
}

/** What the server has not stored: the changes that wait for it, and those that wait for the arbiter. */
export function UnsentNotices(props: UnsentNoticesProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const describe = (command: CommandInput): string => describeCommand(command, props.tournament, language())

  createEffect(() => {
    const saved = props.outbox.savedLate()
    if (saved.length === 0 || props.outbox.unsent().some(isInLine)) return
    const areResults = saved.every(({ type }) => type === 'set-result')
    toast(areResults ? t().savedResults({ count: saved.length }) : t().savedChanges({ count: saved.length }))
    props.outbox.forgetSavedLate()
  })

  // The list of refused changes is at the top of the page, and the arbiter may be far below it.
  const refused = createMemo(
    () => props.outbox.unsent().filter(({ refusal }) => refusal && refusal.code !== 'set-aside').length,
  )
  createEffect(
    on(refused, (count, before = count) => {
      if (count > 0 && before === 0) toast(t().seeTheTop, { tone: 'danger' })
    }),
  )

  return (
    <>
      <Waiting outbox={props.outbox} connection={props.connection} describe={describe} />
      <NotSaved outbox={props.outbox} tournament={props.tournament} describe={describe} />
    </>
  )
}
