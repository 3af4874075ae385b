import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { uiText } from '#locales/ui'
import { hasRole } from '../../../core/tournament/decision'
import { isOpen } from '../../../schema/job-status'
import { describeFailure, useTournament } from '../../api'
import { Button, Notice, showFailure, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import type { Pairing } from './pairing'

/** A long pairing in this browser, or one in the Queue, which every browser shows. */
export function PairingProgress(props: { desk: Desk; pairing: Pairing }): JSX.Element {
  const [t, ui, language] = [useText(pairingsText), useText(uiText), useLanguage()]
  const live = useTournament()
  const underWay = (): ReturnType<typeof live.job> => [live.job()].find((job) => job && isOpen(job)) ?? null

  async function dismiss(): Promise<void> {
    const answer = await live.dismissJob()
    if (!answer.ok) showFailure(answer.error)
  }
  const Dismiss = (button: { label: string }): JSX.Element => (
    <Show when={hasRole(props.desk.role, 'editor') && live.job()}>
      <Button size="small" onClick={dismiss}>
        {button.label}
      </Button>
    </Show>
  )

  return (
    <Show
      when={underWay()}
      fallback={
        <Show when={props.pairing.failure()}>
          {(failure) => (
            <Notice tone="danger" title={t().nothingSaved} actions={<Dismiss label={ui().close} />}>
              {describeFailure(failure(), language())}
            </Notice>
          )}
        </Show>
      }
    >
      {(job) => (
        <Notice title={t().inBackground({ round: job().round })} actions={<Dismiss label={t().stop} />}>
          <p>
            {job().status === 'queued'
              ? t().waitingForTurn
              : t().stepsDone({ millions: Math.round(job().steps / 1e6) })}
          </p>
          <progress aria-label={t().inBackground({ round: job().round })} />
        </Notice>
      )}
    </Show>
  )
}
