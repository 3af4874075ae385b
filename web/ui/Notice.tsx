import CircleCheck from 'lucide-solid/icons/circle-check'
import CircleAlert from 'lucide-solid/icons/circle-exclamation-point'
import Info from 'lucide-solid/icons/info'
import TriangleAlert from 'lucide-solid/icons/triangle-exclamation-point'
import { children, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Icon } from './Button'

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger'

const ICONS: Record<Tone, Icon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
}

export interface NoticeProps {
  tone?: Tone
  title?: string
  actions?: JSX.Element
  children?: JSX.Element
}

export function Notice(props: NoticeProps): JSX.Element {
  const tone = (): Tone => props.tone ?? 'info'
  const actions = children(() => props.actions)
  return (
    <div class="notice" data-tone={tone()} role={tone() === 'danger' ? 'alert' : 'status'}>
      <div class="notice-body">
        <Dynamic component={ICONS[tone()]} size={17} />
        <div>
          <Show when={props.title}>
            <p>
              <strong>{props.title}</strong>
            </p>
          </Show>
          {props.children}
        </div>
      </div>
      <Show when={actions()}>
        <div class="row">{actions()}</div>
      </Show>
    </div>
  )
}

export function Badge(props: { tone?: Tone; title?: string; children: JSX.Element }): JSX.Element {
  return (
    <span class="badge" data-tone={props.tone ?? 'neutral'} title={props.title}>
      {props.children}
    </span>
  )
}
