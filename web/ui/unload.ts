import { onCleanup } from 'solid-js'

/** Has the browser ask before a reload or a closed tab takes what was typed in the calling component. */
export function useUnloadWarning(hasUnsaved: () => boolean): void {
  const warn = (event: Event): void => {
    if (hasUnsaved()) event.preventDefault()
  }
  addEventListener('beforeunload', warn)
  onCleanup(() => removeEventListener('beforeunload', warn))
}
