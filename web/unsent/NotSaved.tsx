import { createEffect, createMemo, For, type JSX, on, Show } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { freeToGo, isInLine, type Outbox, type Unsent } from '../api'
import { Button, confirm, Fold, Notice, toast, useText } from '../ui'
import { BackupButton } from './BackupButton'
import { RefusedChange } from './RefusedChange'

interface NotSavedProps {
  outbox: Outbox
  tournament: Tournament | undefined
  describe: (command: CommandInput) => string
}

const MOST_NAMED = 12

/** The changes that were set aside or refused. Each stays until it is sent again or discarded. */
export function NotSaved(props: NotSavedProps): JSX.Element {
  const t = useText(unsentText)
  const refused = createMemo(() => props.outbox.unsent().filter((unsent) => !isInLine(unsent)))
  const heldBehind = createMemo(() => {
    const free = new Set(freeToGo(props.outbox.unsent()))
    return props.outbox.unsent().filter((unsent) => isInLine(unsent) && !free.has(unsent))
  })

  // The arbiter may be far down the page, or in a dialog that covers it.
  let notice: HTMLDivElement | undefined
  const isInView = (): boolean =>
    !!notice && notice.getBoundingClientRect().top >= 0 && !document.querySelector('[role=dialog]')
  const hasRefusal = createMemo(() => refused().some(({ refusal }) => refusal?.code !== 'set-aside'))
  createEffect(
    on(hasRefusal, (has, had = has) => {
      if (has && !had && !isInView()) toast(t().seeTheTop, { tone: 'danger' })
    }),
  )

  /** Where it is the same for all, it is said once. */
  function shutOut(): 'not-found' | 'archived' | undefined {
    const code = refused()[0]?.refusal?.code
    const isShared = refused().every(({ refusal }) => refusal?.code === code)
    return isShared && (code === 'not-found' || code === 'archived') ? code : undefined
  }

  async function discard(chosen: readonly Unsent[]): Promise<void> {
    const lines = chosen.slice(0, MOST_NAMED).map(({ command }) => props.describe(command))
    if (chosen.length > MOST_NAMED) lines.push(t().andMore({ count: chosen.length - MOST_NAMED }))
    const body = (): JSX.Element => <For each={lines}>{(line) => <p>{line}</p>}</For>
    const question = { title: t().discardTitle({ count: chosen.length }), body, action: t().discard, danger: true }
    if (await confirm(question)) await props.outbox.discard(chosen.map(({ key }) => key))
  }

  const Folded = (own: { summary: string; changes: readonly Unsent[] }): JSX.Element => (
    <Fold summary={own.summary}>
      <ul class="item-list" tabindex="0">
        <For each={own.changes}>{({ command }) => <li>{props.describe(command)}</li>}</For>
      </ul>
    </Fold>
  )

  const EachWithChoices = (): JSX.Element => (
    <ul class="item-list">
      <For each={refused()}>
        {(unsent) => <RefusedChange {...props} unsent={unsent} onDiscard={() => discard([unsent])} />}
      </For>
    </ul>
  )

  return (
    <Show when={refused().length > 0}>
      <div ref={notice} class="unsent screen-only">
        <Notice tone="danger" title={t().notSaved({ count: refused().length })}>
          <Show when={shutOut()} fallback={<EachWithChoices />}>
            {(code) => (
              <>
                <p>{`${t().reasons[code()]} ${t().backupHelp}`}</p>
                <Folded summary={t().showChanges} changes={refused()} />
              </>
            )}
          </Show>
          <Show when={heldBehind().length > 0}>
            <Folded summary={t().heldBehind({ count: heldBehind().length })} changes={heldBehind()} />
          </Show>
          <div class="row">
            <BackupButton outbox={props.outbox} />
            <Show when={refused().length > 1 || shutOut()}>
              <Button size="small" onClick={() => props.outbox.putBack(refused().map(({ key }) => key))}>
                {t().sendAll}
              </Button>
              <Button size="small" onClick={() => discard(refused())}>
                {t().discardAll}
              </Button>
            </Show>
          </div>
        </Notice>
      </div>
    </Show>
  )
}
