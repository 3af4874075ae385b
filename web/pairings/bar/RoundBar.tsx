import { useNavigate } from '@solidjs/router'
import { createEffect, createSignal, Index, type JSX, on, Show, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { pairingsText } from '#locales/pairings'
import { Button, Menu, type MenuGroup, useText } from '../../ui'
import { type Desk, type DeskAction, type DeskDialog, MENU_GROUPS } from '../desk/extension'
import type { Pairing } from '../pair/pairing'
import { createBarActions } from './actions'
import { RoundHeading } from './RoundHeading'

export function RoundBar(props: { desk: Desk; pairing: Pairing }): JSX.Element {
  const t = useText(pairingsText)
  const navigate = useNavigate()
  const { desk, pairing } = untrack(() => ({ ...props }))
  const [dialog, setDialog] = createSignal<DeskDialog>()
  const [running, setRunning] = createSignal<string>()
  createEffect(
    on(
      () => desk.number,
      () => setDialog(undefined),
    ),
  )

  function follow(href: string, newTab = false): void {
    if (newTab) window.open(href, '_blank', 'noopener')
    else if (href.startsWith('/tournaments/')) navigate(href)
    else location.assign(href)
  }

  async function perform(action: DeskAction): Promise<void> {
    if ('href' in action) return follow(action.href, action.newTab)
    if ('Dialog' in action) return void setDialog(() => action.Dialog)
    setRunning(action.label)
    try {
      await action.run()
    } finally {
      setRunning(undefined)
    }
  }

  const actions = createBarActions(desk, pairing, (action) => void perform(action))
  const groups = (): MenuGroup[] =>
    MENU_GROUPS.map((group) => ({
      label: t().groups[group],
      items: actions
        .menu()
        .filter((action) => action.group === group)
        .map((action) => ({ ...action, danger: group === 'danger', onSelect: () => void perform(action) })),
    }))
  const isPairing = (): boolean => !desk.round && pairing.isWorking()

  // One button throughout, so the focus stays on it from pairing to publishing to entering results.
  return (
    <div class="round-bar row">
      <RoundHeading desk={desk} />
      <div class="round-actions row screen-only">
        <Show when={actions.main()}>
          {(action) => (
            <Button
              variant="primary"
              disabled={action().disabled}
              busy={isPairing() || running() === action().label}
              onClick={() => void perform(action())}
            >
              {isPairing() ? t().pairingNow({ round: desk.number }) : action().label}
            </Button>
          )}
        </Show>
        <Index each={actions.lesser()}>
          {(action) => (
            <Button
              class={action().wideOnly ? 'wide-only' : undefined}
              disabled={action().disabled}
              busy={running() === action().label}
              onClick={() => void perform(action())}
            >
              {action().label}
            </Button>
          )}
        </Index>
        <Show when={actions.menu().length > 0}>
          <Menu label={t().more} groups={groups()} />
        </Show>
      </div>
      <Dynamic component={dialog()} desk={desk} onClose={() => setDialog(undefined)} />
    </div>
  )
}
