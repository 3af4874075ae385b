import { createEffect, onCleanup } from 'solid-js'

const PRODUCT = 'Roundcall'

/** Names the browser's tab while the calling component is mounted. */
export function useTitle(parts: () => readonly (string | undefined)[]): void {
  createEffect(() => (document.title = [...parts(), PRODUCT].filter(Boolean).join(' · ')))
  onCleanup(() => (document.title = PRODUCT))
}
