import { type Accessor, createMemo } from 'solid-js'
import { previewText } from '#locales/preview'
import { basisOf, stampOf } from '../../../../core/systems/dutch/preview/basis'
import { type FixedBoard, fixedBoardsOf, type Preview } from '../../../../core/systems/dutch/preview/classify'
import { whyNoPreview } from '../../../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { type Failure, type Fetchable, type Fetched, useFetched, useTournament } from '../../../api'
import { useText } from '../../../ui'
import { completePreview, sendOrder } from './requests'

export type Finished = PreviewState & { readonly preview: Preview }

export interface LivePreview {
  /** The server's latest answer. It stays while the next is on its way, so the page does not blink. */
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
  const t = useText(previewText)
  const refusal = createMemo(() => whyNoPreview(live.tournament()))
  const stamp = createMemo(() => (refusal() ? undefined : stampOf(basisOf(live.tournament()))))

  const previewAt = (present: string): Fetchable<PreviewState> => ({
    key: ['/tournaments/{id}/preview', live.id, present],
    ask: (signal) => completePreview(live.id, signal, (progress) => fetched.update(() => progress)),
  })
  const fetched: Fetched<PreviewState> = useFetched(
    () => {
      const present = stamp()
      return present ? previewAt(present) : undefined
    },
    { keepsValueOn: () => true },
  )
  const state = fetched.value

  const failure = (): Failure | undefined => refusal() ?? (fetched.isLoading() ? undefined : fetched.error())
  const finished = createMemo(() => (state()?.preview && !failure() ? (state() as Finished) : undefined))
  return {
    state,
    finished,
    isCurrent: () => finished() !== undefined && finished()?.stamp === stamp(),
    fixed: createMemo(() => (finished() ? fixedBoardsOf(finished()!.preview) : [])),
    failure,
    retry: fetched.reload,
    announce: () => sendOrder(live, { action: 'announce', stamp: state()?.stamp }, { action: t().announce }),
  }
}
