import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js'
import { basisOf, stampOf } from '../../core/systems/dutch/preview/basis'
import { type FixedBoard, fixedBoardsOf, type Preview } from '../../core/systems/dutch/preview/classify'
import { whyNoPreview } from '../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../schema/contracts/preview'
import { type Failure, useTournament } from '../api'
import { useText } from '../ui'
import { completePreview, sendOrder } from './requests'
import { text } from './text'

export type Finished = PreviewState & { readonly preview: Preview }

export interface LivePreview {
  /** The server's latest word. It stays while the next is on its way, so the page does not blink. */
  readonly state: Accessor<PreviewState | undefined>
  readonly finished: Accessor<Finished | undefined>
  /** Whether `finished` is about the tournament as it stands now. */
  readonly isCurrent: Accessor<boolean>
  readonly fixed: Accessor<readonly FixedBoard[]>
  readonly failure: Accessor<Failure | undefined>
  retry(): void
  announce(): Promise<boolean>
}

/** The preview of the coming round, asked for again whenever something that it depends on changes. */
export function createLivePreview(): LivePreview {
  const live = useTournament()
  const t = useText(text)
  const [state, setState] = createSignal<PreviewState>()
  const [error, setError] = createSignal<Failure>()
  const [attempt, setAttempt] = createSignal(0)
  const refusal = createMemo(() => whyNoPreview(live.tournament()))
  const stamp = createMemo(() => (refusal() ? undefined : stampOf(basisOf(live.tournament()))))

  async function follow(signal: AbortSignal): Promise<void> {
    const answer = await completePreview(live.id, signal, setState)
    if (!answer) return
    if (answer.ok) setState(answer.value)
    else setError(answer.error)
  }

  createEffect(
    on([stamp, attempt], ([present]) => {
      setError(undefined)
      if (!present) return void setState(undefined)
      const waiting = new AbortController()
      onCleanup(() => waiting.abort())
      void follow(waiting.signal)
    }),
  )

  const failure = (): Failure | undefined => refusal() ?? error()
  const finished = createMemo(() => (state()?.preview && !failure() ? (state() as Finished) : undefined))
  return {
    state,
    finished,
    isCurrent: () => finished() !== undefined && finished()?.stamp === stamp(),
    fixed: createMemo(() => (finished() ? fixedBoardsOf(finished()!.preview) : [])),
    failure,
    retry: () => setAttempt((count) => count + 1),
    announce: () => sendOrder(live, { action: 'announce', stamp: state()?.stamp }, { action: t().announce }),
  }
}
