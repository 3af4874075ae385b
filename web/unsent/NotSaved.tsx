import { createMemo, For, type JSX, Show } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { freeToGo, isInLine, type Outbox, type Unsent, wasNotJudged } from '../api'
import { Button, confirm, Notice, useText } from '../ui'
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
  const unjudged = (): string[] =>
    refused()
      .filter(wasNotJudged)
      .map(({ key }) => key)
  const heldBehind = (): number =>
    props.outbox.unsent().length - refused().length - freeToGo(props.outbox.unsent()).length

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

  return (
    <Show when={refused().length > 0}>
      <div class="unsent screen-only">
        <Notice tone="danger" title={t().notSaved({ count: refused().length })}>
          <Show when={shutOut()}>{(code) => <p>{`${t().reasons[code()]} ${t().backupHelp}`}</p>}</Show>
          <ul class="item-list">
            <For each={refused()}>
              {(unsent) => (
                <RefusedChange {...props} unsent={unsent} saysWhy={!shutOut()} onDiscard={() => discard([unsent])} />
              )}
            </For>
          </ul>
          <Show when={heldBehind() > 0}>
            <p>{t().heldBehind({ count: heldBehind() })}</p>
          </Show>
          <div class="row">
            <BackupButton outbox={props.outbox} />
            <Show when={unjudged().length > 1}>
              <Button size="small" onClick={() => props.outbox.putBack(unjudged())}>
                {t().sendAll}
              </Button>
            </Show>
            <Show when={refused().length > 1}>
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
