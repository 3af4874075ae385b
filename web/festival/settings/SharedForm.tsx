import { type Accessor, type Component, createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { festivalText } from '#locales/festival'
import { uiText } from '#locales/ui'
import { type LiveSection, useFestival } from '../../api'
import { mayEdit } from '../../frame/rights'
import { useLeaveWarning } from '../../settings/SettingsForm'
import { Button, Checkbox, useText } from '../../ui'
import { AccountNotice } from '../account/AccountNotice'
import { createAccount } from '../account/account'
import { Differences, Overtaken, type Wording } from './Differences'
import { createSharedDraft, type Shared } from './shared-draft'

interface SharedFormProps<Facts extends object> extends Wording<Facts> {
  title: string
  shared: Shared<Facts>
  /** Below the fields while nothing waits to be saved. */
  Saved?: Component<{ of: readonly LiveSection[] }>
  children: (
    value: Accessor<Facts>,
    set: (changes: Partial<Facts>) => void,
    ticked: Accessor<readonly LiveSection[]>,
  ) => JSX.Element
}

/** A card of facts that are typed once, and sent to each ticked section as an ordinary command. */
export function SharedForm<Facts extends object>(props: SharedFormProps<Facts>): JSX.Element {
  const [t, ui] = [useText(festivalText), useText(uiText)]
  const { sections } = useFestival()
  const offered = createMemo(() => sections().filter(mayEdit))
  const [unticked, setUnticked] = createSignal<readonly string[]>([])
  const ticked = createMemo(() => offered().filter(({ id }) => !unticked().includes(id)))
  const draft = createSharedDraft(
    untrack(() => props.shared),
    offered,
    ticked,
  )
  const account = createAccount()
  const steps = createMemo(() => draft.steps(t().saved))
  useLeaveWarning(() => steps().length > 0)

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (steps().length === 0) return
    const sent = draft.typed()
    const worked = await account.take(steps())
    draft.catchUp()
    // The sections tidy what they get, such as a space at the end, so what was typed may never equal it.
    if (worked && draft.typed() === sent) draft.discard()
  }

  function discard(): void {
    draft.discard()
    account.clear()
  }

  return (
    <form class="card stack" aria-label={props.title} onSubmit={save}>
      <h2>{props.title}</h2>
      <div class="row shared-ticks" role="group" aria-label={t().forSections}>
        <span class="field-label">{t().forSections}</span>
        <For each={offered()}>
          {({ id, label }) => (
            <Checkbox
              label={label()}
              checked={!unticked().includes(id)}
              onChange={(isTicked) =>
                setUnticked((ids) => (isTicked ? ids.filter((other) => other !== id) : [...ids, id]))
              }
            />
          )}
        </For>
      </div>
      <Differences draft={draft} nameOf={props.nameOf} show={props.show} />
      <Show when={ticked().length > 0}>{untrack(() => props.children(draft.value, draft.set, ticked))}</Show>
      <Show when={steps().length === 0}>
        <Dynamic component={props.Saved} of={ticked()} />
      </Show>
      <Show when={steps().length > 0 && !account.isBusy()}>
        <Overtaken draft={draft} nameOf={props.nameOf} show={props.show} />
      </Show>
      <AccountNotice account={account} />
      <Show when={steps().length > 0}>
        <div class="row settings-actions">
          <Button onClick={discard}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" busy={account.isBusy()}>
            {t().saveIn({ count: steps().length })}
          </Button>
        </div>
      </Show>
    </form>
  )
}
