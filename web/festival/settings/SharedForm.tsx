import { type Accessor, type Component, createMemo, createSignal, For, Index, type JSX, Show, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { festivalText } from '#locales/festival'
import { uiText } from '#locales/ui'
import { listOf } from '../../../core/text/lists'
import { type LiveSection, useFestival } from '../../api'
import { mayEdit } from '../../frame/rights'
import { useLeaveWarning } from '../../settings/SettingsForm'
import { Button, Checkbox, useLanguage, useText } from '../../ui'
import { AccountNotice } from '../account/AccountNotice'
import { createAccount } from '../account/account'
import { createSharedDraft, type Shared, type SharedDraft } from './shared-draft'

interface Wording<Facts> {
  nameOf: (name: keyof Facts) => string
  /** Gives nothing for a value that is empty. */
  show: (value: Facts[keyof Facts], name: keyof Facts) => JSX.Element
}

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

/** More than these would push the fields out of view. */
const MOST_UNFOLDED = 2

function Differences<Facts>(props: Wording<Facts> & { draft: SharedDraft<Facts> }): JSX.Element {
  const [t, language] = [useText(festivalText), useLanguage()]
  const differences = createMemo(() => props.draft.differences())
  const labels = (sections: readonly LiveSection[]): string =>
    listOf(
      language(),
      sections.map(({ label }) => label()),
    )
  return (
    <Show when={differences().length > 0}>
      <details class="fold shared-differences" open={untrack(differences).length <= MOST_UNFOLDED}>
        <summary>{t().differ({ count: differences().length })}</summary>
        <p class="muted small">{t().differHelp}</p>
        <Index each={differences()}>
          {(difference) => (
            <div role="group" aria-label={props.nameOf(difference().name)}>
              <strong class="small">{props.nameOf(difference().name)}</strong>
              <Index each={difference().variants}>
                {(variant) => (
                  <div class="shared-variant small">
                    <span>
                      {labels(variant().sections)}:{' '}
                      {props.show(variant().value, difference().name) || <em>{t().empty}</em>}
                    </span>
                    <Button size="small" onClick={() => props.draft.impose(difference().name, variant().value)}>
                      {t().useForAll}
                    </Button>
                  </div>
                )}
              </Index>
            </div>
          )}
        </Index>
      </details>
    </Show>
  )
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
    const worked = await account.take(steps())
    draft.catchUp()
    if (worked && steps().length === 0) draft.discard()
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
