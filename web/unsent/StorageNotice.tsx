import { type JSX, Show } from 'solid-js'
import { unsentText } from '#locales/unsent'
import { describeFailure, fullMedium } from '../api'
import { Notice, useLanguage, useText } from '../ui'

/** Says that the server's storage is full before anyone tries to save. */
export function StorageNotice(): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  return (
    <Show when={fullMedium()}>
      {(medium) => (
        <div class="screen-only">
          <Notice tone="warning" title={describeFailure({ code: 'storage-full', medium: medium() }, language())}>
            <p>{t().stillReadable}</p>
          </Notice>
        </div>
      )}
    </Show>
  )
}
