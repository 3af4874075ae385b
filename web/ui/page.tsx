import { children, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { uiText } from '#locales/ui'
import type { Icon } from './Button'
import { useText } from './language'

interface PageHeaderProps {
  title: string
  subtitle?: JSX.Element
  /** 1 for a page outside a tournament; inside one, the tournament's name is the first heading. */
  level?: 1 | 2
  /** The page's actions. */
  children?: JSX.Element
}

export function PageHeader(props: PageHeaderProps): JSX.Element {
  return (
    <div class="page-header row">
      <div>
        <Dynamic component={props.level === 1 ? 'h1' : 'h2'}>{props.title}</Dynamic>
        <p class="muted small">{props.subtitle}</p>
      </div>
      <div class="row">{props.children}</div>
    </div>
  )
}

interface EmptyStateProps {
  icon?: Icon
  title: string
  actions?: JSX.Element
  /** What to do next. */
  children?: JSX.Element
}

export function EmptyState(props: EmptyStateProps): JSX.Element {
  const actions = children(() => props.actions)
  return (
    <div class="empty-state">
      <Dynamic component={props.icon} size={24} />
      <h2>{props.title}</h2>
      <div class="muted">{props.children}</div>
      <Show when={actions()}>
        <div class="row">{actions()}</div>
      </Show>
    </div>
  )
}

export function Loading(): JSX.Element {
  const t = useText(uiText)
  return (
    <p class="loading row muted" role="status">
      <span class="spinner" />
      {t().loading}
    </p>
  )
}

/** What most people never need, folded away. */
export function Fold(props: { summary: string; open?: boolean; children: JSX.Element }): JSX.Element {
  // A browser can point at an invalid field only if it is in view.
  const reveal = (event: Event): void => (event.currentTarget as Element).setAttribute('open', '')
  return (
    <details class="fold" open={props.open} on:invalid={{ handleEvent: reveal, capture: true }}>
      <summary>{props.summary}</summary>
      <div class="stack">{props.children}</div>
    </details>
  )
}
