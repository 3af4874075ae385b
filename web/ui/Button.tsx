import { type Component, type JSX, Show, splitProps } from 'solid-js'
import { Dynamic } from 'solid-js/web'

/** An icon from `lucide-solid/icons/…`. */
export type Icon = Component<{ size?: number }>

export interface ButtonLook {
  /** One `primary` a view. Without a variant the button is outlined. */
  variant?: 'primary' | 'quiet' | 'danger'
  size?: 'small' | 'large'
  icon?: Icon
}

export interface ButtonProps extends ButtonLook, JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  /** Shows a spinner and ignores presses, but keeps the focus. */
  busy?: boolean
  onClick?: (event: MouseEvent) => void
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ['variant', 'size', 'icon', 'busy', 'class', 'children', 'onClick'])
  return (
    <button
      type="button"
      class={`button ${own.class ?? ''}`}
      data-variant={own.variant}
      data-size={own.size}
      aria-busy={own.busy || undefined}
      onClick={(event) => (own.busy ? event.preventDefault() : own.onClick?.(event))}
      {...rest}
    >
      <Show when={own.busy} fallback={<Dynamic component={own.icon} />}>
        <span class="spinner" />
      </Show>
      {own.children}
    </button>
  )
}

export function IconButton(props: ButtonProps & { icon: Icon; label: string }): JSX.Element {
  const [own, rest] = splitProps(props, ['label'])
  return <Button variant="quiet" data-icon-only aria-label={own.label} title={own.label} {...rest} />
}

/** The router takes the link, unless it has `target`, `download` or `rel="external"`. */
export function LinkButton(props: ButtonLook & JSX.AnchorHTMLAttributes<HTMLAnchorElement>): JSX.Element {
  const [own, rest] = splitProps(props, ['variant', 'size', 'icon', 'class', 'children'])
  return (
    <a class={`button ${own.class ?? ''}`} data-variant={own.variant} data-size={own.size} {...rest}>
      <Dynamic component={own.icon} />
      {own.children}
    </a>
  )
}
