import { type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import { printText } from '#locales/print'
import type { Colour, PlayerId } from '../../../../core/model'
import { Badge, type Tone, useText } from '../../../ui'
import type { Finished } from './sources'
import type { Line } from './wording'

export const KINDS = ['fixed', 'may-shift', 'colours-open', 'open'] as const

const TONES: Record<(typeof KINDS)[number], Tone> = {
  fixed: 'success',
  'may-shift': 'info',
  'colours-open': 'warning',
  open: 'neutral',
}

/** What the list by board and the list by name both take. */
export interface ListProps {
  state: Finished
  /** Whether a player is among those searched for. */
  matches: (id: PlayerId) => boolean
  onChoose: (id: PlayerId) => void
}

export function KindBadge(props: { kind: Line['kind'] }): JSX.Element {
  const t = useText(previewText)
  return (
    <Show when={props.kind !== 'bye' && props.kind}>
      {(kind) => <Badge tone={TONES[kind()]}>{t().kinds[kind()]}</Badge>}
    </Show>
  )
}

export function Side(props: { colour: Colour }): JSX.Element {
  const t = useText(printText)
  return (
    <span class="side" data-colour={props.colour} role="img" aria-label={t()[props.colour]} title={t()[props.colour]} />
  )
}

export function NameButton(props: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="preview-name" aria-haspopup="dialog" onClick={() => props.onClick()}>
      {props.name}
    </button>
  )
}
