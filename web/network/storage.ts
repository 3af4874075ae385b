import { createSignal } from 'solid-js'
import { MEDIA, type Medium, STORAGE_FULL_HEADER } from '../../schema/storage'
import { withDeadline } from './retry'

const ASK_AGAIN_MS = 5_000

const [fullMedium, setFullMedium] = createSignal<Medium>()
let asking: ReturnType<typeof setTimeout> | undefined

/** What is full, by the server's latest answer. */
export { fullMedium }

/** While the storage is full the server is asked again, so that the notice goes by itself. */
function askLater(): void {
  clearTimeout(asking)
  if (!fullMedium()) return
  asking = setTimeout(() => fetch('/api/health', { signal: withDeadline() }).then(noteStorage, askLater), ASK_AGAIN_MS)
}

export function noteStorage({ headers }: Response): Medium | undefined {
  const medium = MEDIA.find((each) => each === headers.get(STORAGE_FULL_HEADER))
  setFullMedium(medium)
  askLater()
  return medium
}
