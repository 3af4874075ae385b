import type { JSX, ParentProps } from 'solid-js'
import type { Delivery } from '../../schema/contracts/account'
import { Notice, type Tone } from '../ui'

const TONES: Partial<Record<Delivery, Tone>> = { sent: 'success', printed: 'info' }

/** Says what became of a mail. */
export function DeliveryNotice(props: ParentProps<{ delivery: Delivery }>): JSX.Element {
  return (
    <Notice tone={TONES[props.delivery] ?? 'warning'}>
      <span class="with-address">{props.children}</span>
    </Notice>
  )
}
