import { TextsGone } from '../ui/catalogues'
import { textsFetched } from '../ui/language'

const RETRY_MS = 2_000
const RELOADED_FROM = 'roundcall:reloaded-from'

/** Only once for each build, which this script's address names, in case the server gives the same page again. */
function reloadOnce(): void {
  try {
    if (sessionStorage.getItem(RELOADED_FROM) === import.meta.url) return
    sessionStorage.setItem(RELOADED_FROM, import.meta.url)
    location.reload()
  } catch {
    // Without storage nothing would stop the page from reloading for ever.
  }
}

/** Without its first texts the app cannot even say what is wrong, so it asks until they come. */
export async function firstTexts(): Promise<void> {
  for (;;) {
    try {
      return await textsFetched()
    } catch (error) {
      if (error instanceof TextsGone) reloadOnce()
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}
