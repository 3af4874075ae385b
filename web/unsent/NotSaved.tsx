import { For, type JSX, Show } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import type { Warning } from '../../core/facts/warnings'
import { describeWarning } from '../../core/text/warnings'
import { describeFailure, isInLine, type Outbox, type Unsent } from '../api'
import { Button, confirm, Notice, useLanguage, useText } from '../ui'

interface NotSavedProps {
  outbox: Outbox
  describe: (command: CommandInput) => string
}

const warningsOf = ({ refusal }: Unsent): readonly Warning[] | undefined =>
  refusal?.code === 'needs-confirmation' ? refusal.warnings : undefined

/** The changes that were set aside or refused. Each stays until it is sent again or discarded. */
export function NotSaved(props: NotSavedProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const held = (): Unsent[] => props.outbox.unsent().filter((unsent) => !isInLine(unsent))

  function reasonOf({ state, refusal }: Unsent): string {
    // The usual sentence would read as if the board or the player did not exist.
    if (refusal?.code === 'not-found') return t().reasons['not-found']
    if (refusal) return describeFailure(refusal, language())
    return t().reasons[state === 'too-old' || state === 'dependent' ? state : 'set-aside']
  }

  async function checkAndSend({ command, key }: Unsent, warnings: readonly Warning[]): Promise<void> {
    const ticks = warnings.map((warning) => describeWarning(warning, language()))
    if (!(await confirm({ title: props.describe(command), ticks, action: t().sendAgain }))) return
    props.outbox.sendAgain(key, warnings)
  }

  async function discard(chosen: readonly Unsent[]): Promise<void> {
    const body = (): JSX.Element => <For each={chosen}>{({ command }) => <p>{props.describe(command)}</p>}</For>
    if (
      !(await confirm({ title: t().discardTitle({ count: chosen.length }), body, action: t().discard, danger: true }))
    )
      return
    for (const { key } of chosen) props.outbox.discard(key)
  }

  function sendAll(): void {
    for (const { key } of held()) props.outbox.sendAgain(key)
  }

  return (
    <Show when={held().length > 0}>
      <div class="unsent screen-only">
        <Notice tone="danger" title={t().notSaved({ count: held().length })}>
          <ul class="item-list">
            <For each={held()}>
              {(unsent) => (
                <li>
                  <span>
                    {props.describe(unsent.command)}. {reasonOf(unsent)}
                  </span>
                  <div class="row">
                    <Show when={!warningsOf(unsent)}>
                      <Button size="small" onClick={() => props.outbox.sendAgain(unsent.key)}>
                        {t().sendAgain}
                      </Button>
                    </Show>
                    <Show when={warningsOf(unsent)}>
                      {(warnings) => (
                        <Button size="small" onClick={() => checkAndSend(unsent, warnings())}>
                          {t().checkAndSend}
                        </Button>
                      )}
                    </Show>
                    <Button size="small" onClick={() => discard([unsent])}>
                      {t().discard}
                    </Button>
                  </div>
                </li>
              )}
            </For>
          </ul>
          <Show when={held().length > 1}>
            <div class="row">
              <Button size="small" onClick={sendAll}>
                {t().sendAll}
              </Button>
              <Button size="small" onClick={() => discard(held())}>
                {t().discardAll}
              </Button>
            </div>
          </Show>
        </Notice>
      </div>
    </Show>
  )
}
