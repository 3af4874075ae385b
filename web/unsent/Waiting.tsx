import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import { type Connection, describeFailure, freeToGo, fullMedium, isInLine, type Outbox, type Unsent } from '../api'
import { Button, Notice, useLanguage, useText } from '../ui'
import { BackupButton } from './BackupButton'
import { StorageNotice } from './StorageNotice'

/** A passing fault is over within a few attempts. After that, the fault may lie in this one command. */
const ATTEMPTS_BEFORE_DOUBT = 4

interface WaitingProps {
  outbox: Outbox
  connection: Connection | undefined
  describe: (command: CommandInput) => string
}

/** Says that the server cannot be reached or cannot save, and what waits for it. */
export function Waiting(props: WaitingProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const line = createMemo(() => props.outbox.unsent().filter(isInLine))
  const [isListed, setListed] = createSignal(false)
  const cause = createMemo(() => {
    const { connection } = props
    return props.outbox.holdUp()?.cause ?? ((connection === 'offline' || connection === 'server-error') && connection)
  })

  function title(why: keyof ReturnType<typeof t>['causes']): string {
    const medium = props.outbox.holdUp()?.full
    const said = medium ? describeFailure({ code: 'storage-full', medium }, language()) : t().causes[why]
    return line().length > 0 ? `${said} ${t().waiting({ count: line().length })}` : said
  }

  function help(): string {
    if (line().length === 0) return t().carryOn
    return props.outbox.isOnlyInPage() ? t().onlyInPage : t().keptHere
  }

  function failing(): Unsent | undefined {
    const holdUp = props.outbox.holdUp()
    const isInDoubt = holdUp?.cause === 'server-error' && !holdUp.full && holdUp.attempts >= ATTEMPTS_BEFORE_DOUBT
    return isInDoubt ? freeToGo(props.outbox.unsent())[0] : undefined
  }

  const Item = (own: { unsent: Unsent; text: string }): JSX.Element => (
    <li>
      <span>{own.text}</span>
      <Button size="small" onClick={() => props.outbox.setAside(own.unsent.key)}>
        {t().setAside}
      </Button>
    </li>
  )

  return (
    <Switch>
      <Match when={cause()}>
        {(why) => (
          <div class="unsent screen-only">
            <Notice
              tone={why() === 'server-error' || props.outbox.isOnlyInPage() ? 'warning' : 'info'}
              title={title(why())}
            >
              <p>{help()}</p>
              <Show when={failing()}>
                {(first) => (
                  <ul class="item-list">
                    <Item unsent={first()} text={t().keepsFailing({ change: props.describe(first().command) })} />
                  </ul>
                )}
              </Show>
              <div class="row">
                <Button
                  size="small"
                  disabled={line().length === 0}
                  aria-expanded={isListed()}
                  onClick={() => setListed(!isListed())}
                >
                  {t().showWaiting}
                </Button>
                <BackupButton outbox={props.outbox} />
              </div>
              <Show when={isListed() && line().length > 0}>
                <ul class="item-list">
                  <For each={line()}>{(unsent) => <Item unsent={unsent} text={props.describe(unsent.command)} />}</For>
                </ul>
              </Show>
            </Notice>
          </div>
        )}
      </Match>
      <Match when={fullMedium()}>
        <StorageNotice />
      </Match>
    </Switch>
  )
}
