import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, onMount } from 'solid-js'
import { previewText } from '#locales/preview'
import { basisOf, stampOf } from '../../../../core/systems/dutch/preview/basis'
import { type FixedBoard, fixedBoardsOf } from '../../../../core/systems/dutch/preview/classify'
import { whyNoPreview } from '../../../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { type Failure, useTournament } from '../../../api'
import { eitherSignal } from '../../../network/either-signal'
import { useText } from '../../../ui'
import { sendOrder } from './requests'
import { type Finished, preparePreviews, previewOf } from './sources'

export interface LivePreview {
  /** The latest answer. It stays while the next is on its way, so the page does not blink. */
  readonly state: Accessor<PreviewState | undefined>
  readonly finished: Accessor<Finished | undefined>
  /** Whether `finished` is about the tournament as it stands now. */
  readonly isCurrent: Accessor<boolean>
  readonly fixed: Accessor<readonly FixedBoard[]>
  readonly failure: Accessor<Failure | undefined>
  stop(): void
  retry(): void
  announce(): Promise<boolean>
}

/** The preview of the coming round, worked out again whenever something that it depends on changes. */
export function createLivePreview(): LivePreview {
  const live = useTournament()
  const t = useText(previewText)
  const refusal = createMemo(() => whyNoPreview(live.tournament()))
  const stamp = createMemo(() => (refusal() ? undefined : stampOf(basisOf(live.tournament()))))
  const [state, setState] = createSignal<PreviewState | Finished>()
  const [ended, setEnded] = createSignal<Failure>()
  const leaving = new AbortController()
  let working: AbortController | undefined

  function workOut(): void {
    working?.abort()
    working = new AbortController()
    setEnded(undefined)
    if (refusal()) return void setState(undefined)
    const signal = eitherSignal(working.signal, leaving.signal)
    previewOf(live, live.tournament(), signal, setState).then(
      (answer) => signal.aborted || setState(answer),
      (fault: unknown) => {
        console.error(fault)
        setEnded({ code: 'job-failed' })
      },
    )
  }

  function stop(): void {
    working?.abort()
    setEnded({ code: 'job-cancelled' })
  }

  onMount(preparePreviews)
  createEffect(on(stamp, workOut))
  onCleanup(() => leaving.abort())

  const failure = (): Failure | undefined => refusal() ?? ended()
  const finished = createMemo(() => {
    const latest = state()
    return latest && 'tournament' in latest && !failure() ? latest : undefined
  })
  return {
    state,
    finished,
    isCurrent: () => finished() !== undefined && finished()?.stamp === stamp(),
    fixed: createMemo(() => (finished() ? fixedBoardsOf(finished()!.preview) : [])),
    failure,
    stop,
    retry: workOut,
    announce: () =>
      sendOrder(live, { action: 'announce', stamp: state()?.stamp }, { action: t().announce, signal: leaving.signal }),
  }
}
