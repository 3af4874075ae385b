import './needs-server.css'
import { type Accessor, createEffect, createSignal, type JSX, onCleanup, type ParentProps, Show } from 'solid-js'
import { uiText } from '#locales/ui'
import { useTournament } from '../api'
import { Notice, useText } from '../ui'

/** The server is out of reach, or cannot take the waiting changes for now. */
type Lack = 'cutOff' | 'behind'

/** Why the server cannot be used. Changes that are simply on their way do not count. */
export function useServerLack(): Accessor<Lack | undefined> {
  const live = useTournament()
  const [isBehind, setBehind] = createSignal(false)
  createEffect(() => {
    setBehind(false)
    if (!live.isAhead() || live.isCutOff()) return
    let isPresent = true
    onCleanup(() => (isPresent = false))
    void live.settled().then((isSettled) => isPresent && setBehind(!isSettled))
  })
  return () => {
    if (live.isCutOff()) return 'cutOff'
    return isBehind() ? 'behind' : undefined
  }
}

/** `what` is a sentence that names what needs the server. */
export function ServerNotice(props: { what: string; lack: Lack | undefined }): JSX.Element {
  const t = useText(uiText)
  return (
    <Show when={props.lack}>
      {(lack) => (
        <Notice tone="neutral">
          {props.what} {t().serverLack[lack()]}
        </Notice>
      )}
    </Show>
  )
}

/** Puts a notice in the place of its children. They are only hidden, so a short outage closes no dialog of theirs. */
export function NeedsServer(props: ParentProps<{ what: string }>): JSX.Element {
  const lack = useServerLack()
  return (
    <>
      <ServerNotice what={props.what} lack={lack()} />
      <div class="needs-server" hidden={!!lack()}>
        {props.children}
      </div>
    </>
  )
}
