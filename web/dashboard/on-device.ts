import { dequal } from 'dequal'
import { type Accessor, createSignal, onCleanup, untrack } from 'solid-js'
import { user } from '../account/sign-in/session'
import { type OnDevice, tournamentsOnDevice } from '../device/tournaments'

const LOOK_EVERY_MS = 2_000

/** Looks again and again, since any tab may add changes or send them. */
export function useOnDevice(): Accessor<readonly OnDevice[]> {
  const account = untrack(user)?.id ?? ''
  const [all, setAll] = createSignal<readonly OnDevice[]>([], { equals: dequal })
  const look = (): void => void tournamentsOnDevice(account).then(setAll)
  look()
  const timer = setInterval(look, LOOK_EVERY_MS)
  onCleanup(() => clearInterval(timer))
  return all
}
