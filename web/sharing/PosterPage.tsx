import { useSearchParams } from '@solidjs/router'
import { type JSX, Show } from 'solid-js'
import { useCodeTarget } from './links/address'
import { CodeChoice } from './links/CodeChoice'
import { Poster } from './Poster'
import { NoAddress } from './QrDialog'

export default function PosterPage(): JSX.Element {
  const [query, setQuery] = useSearchParams()
  const isOwn = (): boolean => query.own === 'true'
  const target = useCodeTarget(isOwn)
  return (
    <div class="poster-page stack">
      <Show when={target().address} fallback={<NoAddress />}>
        {(address) => (
          <Poster name={target().name} address={address()}>
            <CodeChoice isOwn={isOwn()} onChange={(own) => setQuery({ own }, { replace: true })} />
          </Poster>
        )}
      </Show>
    </div>
  )
}
