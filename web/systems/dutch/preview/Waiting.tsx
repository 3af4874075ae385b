import { Navigate, useParams } from '@solidjs/router'
import { type JSX, Match, type ParentProps, Show, Switch } from 'solid-js'
import { previewText } from '#locales/preview'
import { uiText } from '#locales/ui'
import { whyNoPreview } from '../../../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { describeFailure, useTournament } from '../../../api'
import { roundPath } from '../../../pairings/desk/paths'
import { Button, Loading, Notice, useLanguage, useText } from '../../../ui'
import type { LivePreview } from './live-preview'

/** A preview's address names its round. Once that is not the coming one, it leads to the round itself. */
export function WhileComing(props: ParentProps): JSX.Element {
  const live = useTournament()
  const params = useParams()
  const round = (): number => Number(params.round)
  return (
    <Show
      when={round() === live.tournament().rounds.length + 1}
      fallback={<Navigate href={roundPath(live.id, round())} />}
    >
      {props.children}
    </Show>
  )
}

export function Progress(props: { state: PreviewState }): JSX.Element {
  const t = useText(previewText)
  return (
    <>
      <p>{t().progress({ done: props.state.done, total: props.state.total })}</p>
      <progress class="preview-progress" aria-label={t().working} value={props.state.done} max={props.state.total} />
    </>
  )
}

/** In place of a preview that is not finished: how far it is, or why there is none. */
export function Waiting(props: { preview: LivePreview }): JSX.Element {
  const [t, ui, language] = [useText(previewText), useText(uiText), useLanguage()]
  const live = useTournament()
  return (
    <Switch fallback={<Loading />}>
      <Match when={whyNoPreview(live.tournament())}>
        {(refusal) => <Notice>{describeFailure(refusal(), language())}</Notice>}
      </Match>
      <Match when={props.preview.failure()}>
        {(failure) => (
          <Notice
            tone={failure().code === 'job-cancelled' ? 'neutral' : 'danger'}
            actions={<Button onClick={() => props.preview.retry()}>{ui().retry}</Button>}
          >
            {describeFailure(failure(), language())}
          </Notice>
        )}
      </Match>
      <Match when={props.preview.state()?.working && props.preview.state()}>
        {(state) => (
          <Notice title={t().working} actions={<Button onClick={() => props.preview.stop()}>{ui().stop}</Button>}>
            <Progress state={state()} />
          </Notice>
        )}
      </Match>
    </Switch>
  )
}
