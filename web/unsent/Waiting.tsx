import './unsent.css'
import ChevronDown from 'lucide-solid/icons/chevron-down'
import { createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js'
import { type UnsentText, unsentText } from '#locales/unsent'
import type { Tournament } from '../../core/model'
import { type Connection, freeToGo, isInLine, type Outbox, type Unsent } from '../api'
import { outOfLine } from '../outbox/unsent'
import { Button, confirm, useLanguage, useText } from '../ui'
import { BackupButton } from './BackupButton'
import { describeCommand } from './describe'

/** A passing fault is over within a few attempts. After that, the fault may lie in this one command. */
const ATTEMPTS_BEFORE_DOUBT = 4

interface WaitingProps {
  outbox: Outbox
  /** Both are left out where the tournament cannot be shown. */
  tournament?: Tournament
  connection?: Connection
}

/** How many of the others would be held up if this one left the line. */
function restingOn(chosen: Unsent, line: readonly Unsent[]): number {
  const after = line.map((one) => (one.key === chosen.key ? outOfLine(one, { code: 'set-aside' }, line) : one))
  return line.length - 1 - freeToGo(after).length
}

function failingIn(outbox: Outbox): Unsent | undefined {
  const holdUp = outbox.holdUp()
  const isInDoubt = holdUp?.cause === 'server-error' && !holdUp.full && holdUp.attempts >= ATTEMPTS_BEFORE_DOUBT
  return isInDoubt ? freeToGo(outbox.unsent())[0] : undefined
}

function Details(props: WaitingProps & { line: readonly Unsent[] }): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const describe = ({ command }: Unsent): string => describeCommand(command, props.tournament, language())
  const failing = createMemo(() => failingIn(props.outbox)?.key)

  function help(): string {
    if (props.line.length === 0) return t().carryOn
    if (props.outbox.isOnlyInPage()) return t().onlyInPage
    return props.outbox.unsent().every(isInLine) ? t().keptHere : t().heldHere
  }

  async function setAside(chosen: Unsent): Promise<void> {
    const { outbox } = props
    const count = restingOn(chosen, props.line)
    const effects = [chosen.effect.rounds && t().asidePairing, count > 0 && t().asideHolds({ count })].filter(Boolean)
    const lines = [describe(chosen), ...effects]
    const body = (): JSX.Element => <For each={lines}>{(line) => <p>{line}</p>}</For>
    if (effects.length > 0 && !(await confirm({ title: t().asideTitle, body, action: t().setAside }))) return
    await outbox.setAside(chosen.key)
  }

  return (
    <div class="waiting-details stack tight">
      <p>{help()}</p>
      <Show when={props.line.length > 0}>
        <ul class="item-list">
          <For each={props.line}>
            {(one) => (
              <li>
                <span>{one.key === failing() ? t().keepsFailing({ change: describe(one) }) : describe(one)}</span>
                <Button size="small" onClick={() => setAside(one)}>
                  {t().setAside}
                </Button>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <div class="row">
        <BackupButton outbox={props.outbox} />
      </div>
    </div>
  )
}

function Banner(props: WaitingProps & { cause: keyof UnsentText['causes'] }): JSX.Element {
  const t = useText(unsentText)
  const line = createMemo(() => props.outbox.unsent().filter(isInLine))
  const [isOpen, setOpen] = createSignal(false)
  let banner: HTMLDivElement | undefined

  function brief(): string {
    if (line().length === 0) return t().brief.carryOn
    if (props.outbox.isOnlyInPage()) return t().brief.onlyInPage
    return failingIn(props.outbox) ? t().brief.failing : t().brief.unseen({ count: line().length })
  }

  // The details lie over the page, so they fold as soon as the arbiter turns to anything else.
  function fold(event: Event): void {
    const isAway = !banner || !event.composedPath().includes(banner)
    if (isAway || (event instanceof KeyboardEvent && event.key === 'Escape')) setOpen(false)
  }
  const listening = new AbortController()
  for (const type of ['pointerdown', 'focusin', 'keydown']) addEventListener(type, fold, { signal: listening.signal })
  onCleanup(() => listening.abort())

  const isGrave = (): boolean => props.cause === 'server-error' || props.outbox.isOnlyInPage()
  return (
    <div ref={banner} class="unsent waiting-banner screen-only" role="status" data-grave={isGrave() ? '' : undefined}>
      <div class="waiting-brief">
        <p>
          <strong>
            {t().causes[props.cause]} {line().length > 0 && t().waiting({ count: line().length })}
          </strong>{' '}
          {brief()}
        </p>
        <button type="button" aria-label={t().showWaiting} aria-expanded={isOpen()} onClick={() => setOpen(!isOpen())}>
          <span>{t().showWaiting}</span>
          <ChevronDown size={17} />
        </button>
      </div>
      <Show when={isOpen()}>
        <Details {...props} line={line()} />
      </Show>
    </div>
  )
}

/** Says that the server cannot be reached or cannot save, and what waits for it. */
export function Waiting(props: WaitingProps): JSX.Element {
  const cause = createMemo(() => {
    const { connection } = props
    return props.outbox.holdUp()?.cause ?? ((connection === 'offline' || connection === 'server-error') && connection)
  })
  return <Show when={cause()}>{(why) => <Banner {...props} cause={why()} />}</Show>
}
