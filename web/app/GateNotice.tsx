import { type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { FROM_NETWORK } from '../../schema/installed-app'
import { isGated } from '../network/gate'
import { LinkButton, Notice, useText } from '../ui'

/** The gate's page opens in another tab, so that the desk goes on working even if nobody can pass. */
export function GateNotice(): JSX.Element {
  const t = useText(appText)
  const Link = (): JSX.Element => (
    <LinkButton href={`/?${FROM_NETWORK}`} target="_blank" size="small">
      {t().openGate}
    </LinkButton>
  )
  return (
    <Show when={isGated()}>
      <div class="screen-only">
        <Notice tone="warning" actions={<Link />}>
          {t().gated}
        </Notice>
      </div>
    </Show>
  )
}
