import './menu.css'
import { DropdownMenu } from '@kobalte/core/dropdown-menu'
import ChevronDown from 'lucide-solid/icons/chevron-down'
import { createSignal, Index, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { ButtonLook, Icon } from './Button'
import { useWithdrawal } from './withdrawal'

interface MenuItem {
  label: string
  icon?: Icon
  danger?: boolean
  disabled?: boolean
  /** A line under the label, such as why the item is disabled. */
  hint?: string
  onSelect: () => void
}

/** A false item is left out, and so is a group with no items. */
export interface MenuGroup {
  label?: string
  items: readonly (MenuItem | false | null | undefined)[]
}

export interface MenuProps extends ButtonLook {
  label: string
  /** Shows only the icon; the label is then for screen readers. */
  iconOnly?: boolean
  groups: readonly MenuGroup[]
}

const itemsOf = (group: MenuGroup): MenuItem[] => group.items.filter((item) => !!item)

function MenuGroups(props: { groups: readonly MenuGroup[]; onChoose: (item: MenuItem) => void }): JSX.Element {
  return (
    <Index each={props.groups.filter((group) => itemsOf(group).length > 0)}>
      {(group) => (
        <DropdownMenu.Group class="menu-group">
          <Show when={group().label}>
            <DropdownMenu.GroupLabel class="menu-label">{group().label}</DropdownMenu.GroupLabel>
          </Show>
          <Index each={itemsOf(group())}>
            {(item) => (
              <DropdownMenu.Item
                class="menu-item"
                data-danger={item().danger ? '' : undefined}
                disabled={item().disabled}
                onSelect={() => props.onChoose(item())}
              >
                <Dynamic component={item().icon} />
                <span>
                  <DropdownMenu.ItemLabel as="span">{item().label}</DropdownMenu.ItemLabel>
                  <Show when={item().hint}>
                    <DropdownMenu.ItemDescription as="span" class="menu-hint">
                      {item().hint}
                    </DropdownMenu.ItemDescription>
                  </Show>
                </span>
              </DropdownMenu.Item>
            )}
          </Index>
        </DropdownMenu.Group>
      )}
    </Index>
  )
}

/** The choice runs once the menu has handed the focus back, so that a dialog which it opens keeps the focus. */
function MenuContent(props: { groups: readonly MenuGroup[]; mount?: Node; onClosed?: () => void }): JSX.Element {
  let chosen: MenuItem | undefined
  function closed(): void {
    const item = chosen
    chosen = undefined
    props.onClosed?.()
    if (item) setTimeout(item.onSelect)
  }
  return (
    <DropdownMenu.Portal mount={props.mount}>
      <DropdownMenu.Content class="menu" onCloseAutoFocus={closed}>
        <div class="menu-groups">
          <MenuGroups groups={props.groups} onChoose={(item) => (chosen = item)} />
        </div>
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  )
}

export function Menu(props: MenuProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false)
  useWithdrawal(() => setOpen(false))
  let trigger: HTMLButtonElement | undefined
  /** A dialog hides all that is outside it from screen readers. */
  const dialog = (): Node | undefined => trigger?.closest('.dialog') ?? undefined
  return (
    <DropdownMenu open={isOpen()} onOpenChange={setOpen} placement="bottom-end" gutter={4} modal={false}>
      <DropdownMenu.Trigger
        ref={trigger}
        class="button"
        data-variant={props.variant}
        data-size={props.size}
        data-icon-only={props.iconOnly ? '' : undefined}
        aria-label={props.iconOnly ? props.label : undefined}
      >
        <Dynamic component={props.icon} />
        <Show when={!props.iconOnly}>
          {props.label}
          <ChevronDown />
        </Show>
      </DropdownMenu.Trigger>
      <MenuContent groups={props.groups} mount={dialog()} />
    </DropdownMenu>
  )
}

/** One menu for a whole table: mount it in a keyed `Show`, at the element that was pressed. */
export function MenuAt(props: { anchor: HTMLElement; groups: readonly MenuGroup[]; onClose: () => void }): JSX.Element {
  useWithdrawal(() => props.onClose())
  return (
    <DropdownMenu defaultOpen gutter={4} modal={false} getAnchorRect={() => props.anchor.getBoundingClientRect()}>
      <MenuContent
        groups={props.groups}
        onClosed={() => {
          props.anchor.focus({ preventScroll: true })
          props.onClose()
        }}
      />
    </DropdownMenu>
  )
}
