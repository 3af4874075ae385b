// oxlint-disable-next-line no-restricted-imports -- This is the one place that may let a part load unguarded.
import { type Component, createSignal, type JSX, lazy, Show } from 'solid-js'
import { uiText } from '#locales/ui'
import { Button } from './Button'
import { TextsNotFetched } from './catalogues'
import { Dialog } from './Dialog'
import { textsFetched, useText } from './language'
import { Notice } from './Notice'
import { toast } from './toast'

const PROBE_MS = 5_000

/** Vite announces each file that fails to load, which tells that apart from a fault in the code. */
const loadFailures = new Set<unknown>()
addEventListener('vite:preloadError', ({ payload }) => loadFailures.add(payload))

const isLoadFailure = (error: unknown): boolean => loadFailures.has(error) || error instanceof TextsNotFetched

// What is fetched on a button's press, such as another language or the spreadsheet writer, has no place for a notice.
addEventListener('unhandledrejection', (event) => {
  if (!isLoadFailure(event.reason)) return
  event.preventDefault()
  const t = useText(uiText)
  toast(`${t().partMissing}. ${t().partMissingHelp}`, { tone: 'warning' })
})

/** Whether the app would open again: from this device if a service worker keeps it, or else from the server. */
async function wouldOpen(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true
  const answer = await fetch('/api/health', { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => undefined)
  // A full disk fails the health check, but pages are still served. A hall's sign-in page is no JSON.
  return answer?.status === 507 || !!(answer?.ok && answer.headers.get('Content-Type')?.includes('json'))
}

/** Reloads only if that works, or the browser's error page would replace a page that is still of use. */
export function LoadAgain(): JSX.Element {
  const t = useText(uiText)
  const [busy, setBusy] = createSignal(false)
  async function reload(): Promise<void> {
    setBusy(true)
    const isSafe = await wouldOpen()
    setBusy(false)
    if (isSafe) location.reload()
    else toast(t().stillUnreachable, { tone: 'warning' })
  }
  return (
    <Button busy={busy()} onClick={reload}>
      {t().loadAgain}
    </Button>
  )
}

/** A part that was to be a dialog is replaced by one, so that it can be closed as usual. */
function MissingPart(props: { onClose?: () => void }): JSX.Element {
  const t = useText(uiText)
  return (
    <Show
      when={props.onClose}
      fallback={
        <Notice tone="warning" title={t().partMissing} actions={<LoadAgain />}>
          {t().partMissingHelp}
        </Notice>
      }
    >
      <Dialog
        title={t().partMissing}
        description={t().partMissingHelp}
        footer={<LoadAgain />}
        onClose={() => props.onClose?.()}
      />
    </Show>
  )
}

interface PartModule<Props extends object> {
  readonly default: Component<Props>
}

export type LazyPart<Props extends object> = Component<Props> & {
  /** Resolves once the part, or the notice in its place, can be shown without a request. */
  preload(): Promise<unknown>
}

/**
 * A component that is fetched with its texts when first shown. If either fails to load, a notice takes its place.
 * Texts are asked for again when it is next shown. Code is not, since a browser remembers a failed import.
 */
export function lazyPart<Props extends object>(load: () => Promise<PartModule<Props>>): LazyPart<Props> {
  async function attempt(): Promise<{ default: Component<Props> }> {
    try {
      const part = await load()
      await textsFetched()
      return part
    } catch (error) {
      if (!isLoadFailure(error)) throw error
      if (error instanceof TextsNotFetched) Part = lazy(attempt)
      return { default: MissingPart as Component<Props> }
    }
  }
  let Part = lazy(attempt)
  return Object.assign((props: Props) => <Part {...props} />, { preload: () => Part.preload() })
}
