import RefreshCw from 'lucide-solid/icons/refresh-cw'
import { type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { Button, useText } from '../ui'
import { hasNewVersion } from './install'

/** In the top bar, because a notice above the page would move the boards under the arbiter's hand. */
export function NewVersionButton(): JSX.Element {
  const t = useText(appText)
  return (
    <Show when={hasNewVersion()}>
      <Button variant="quiet" size="small" icon={RefreshCw} onClick={() => location.reload()}>
        {t().newVersion}
      </Button>
    </Show>
  )
}
