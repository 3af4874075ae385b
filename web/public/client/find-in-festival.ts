import { reportOffline } from './network'
import { reload } from './reload'

/** Long enough for most names to cost one or two requests. */
const PAUSE_MS = 250

/**
 * A festival has too many names to send to every phone after every result, so the server searches. What is typed goes into
 * the address, and the hits then stay live with the rest of the page.
 */
export function startFindingInFestival(afterShowing: () => Promise<void>): void {
  const field = (): HTMLInputElement | null => document.querySelector('#find-in-festival input')
  let timer: ReturnType<typeof setTimeout> | undefined

  function search(): void {
    const q = field()?.value.trim()
    history.replaceState(null, '', location.pathname + (q ? `?${new URLSearchParams({ q })}` : ''))
    reload().then(afterShowing).catch(reportOffline)
  }

  document.addEventListener('input', () => {
    clearTimeout(timer)
    timer = setTimeout(search, PAUSE_MS)
  })
  // The followed player's card takes the place of the hits.
  document.addEventListener('click', ({ target }) => {
    const input = field()
    if (!input || !(target as Element).closest('.hits [data-follow]')) return
    input.value = ''
    search()
  })
}
