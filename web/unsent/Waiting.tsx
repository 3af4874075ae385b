import { For, type JSX, Match, Show, Switch } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import { type Connection, describeFailure, fullMedium, type HoldUp, isInLine, type Outbox, type Unsent } from '../api'
import { Button, Fold, Notice, useLanguage, useText } from '../ui'
import { StorageNotice } from './StorageNotice'

/** A passing fault is over within a few attempts. After that, the fault may lie in this one command. */
const ATTEMPTS_BEFORE_DOUBT = 4

interface WaitingProps {
  outbox: Outbox
  connection: Connection | undefined
  describe: (command: CommandInput) => string
}

export function Waiting(props: WaitingProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const line = (): Unsent[] => props.outbox.unsent().filter(isInLine)
  const trouble = (): 'offline' | 'server-error' | false =>
    (props.connection === 'offline' || props.connection === 'server-error') && props.connection

  const causeOf = ({ cause, full }: HoldUp): string =>
    full ? describeFailure({ code: 'storage-full', medium: full }, language()) : t().causes[cause]

  function failing(): Unsent | undefined {
    const holdUp = props.outbox.holdUp()
    const isInDoubt = holdUp?.cause === 'server-error' && !holdUp.full && holdUp.attempts >= ATTEMPTS_BEFORE_DOUBT
    return isInDoubt ? line().find(({ key }) => key === holdUp.key) : undefined
  }

  const SetAside = (own: { unsent: Unsent }): JSX.Element => (
    <Button size="small" onClick={() => props.outbox.setAside(own.unsent.key)}>
      {t().setAside}
    </Button>
  )

  return (
    <Switch>
      <Match when={props.outbox.holdUp()}>
        {(holdUp) => (
          <div class="unsent screen-only">
            <Notice tone="warning" title={`${causeOf(holdUp())} ${t().waiting({ count: line().length })}`}>
              <p>{props.outbox.isOnlyInPage() ? t().onlyInPage : t().keptHere}</p>
              <Show when={failing()}>
                {(first) => (
                  <ul class="item-list">
                    <li>
                      <span>{t().keepsFailing({ change: props.describe(first().command) })}</span>
                      <SetAside unsent={first()} />
                    </li>
                  </ul>
                )}
              </Show>
              <Fold summary={t().showWaiting}>
                <ul class="item-list">
                  <For each={line()}>
                    {(unsent) => (
                      <li>
                        <span>{props.describe(unsent.command)}</span>
                        <SetAside unsent={unsent} />
                      </li>
                    )}
                  </For>
                </ul>
              </Fold>
            </Notice>
          </div>
        )}
      </Match>
      <Match when={trouble()}>{(cause) => <Notice tone="warning">{t().outOfDate[cause()]}</Notice>}</Match>
      <Match when={fullMedium()}>
        <StorageNotice />
      </Match>
    </Switch>
  )
}
