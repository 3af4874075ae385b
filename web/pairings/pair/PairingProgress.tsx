import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { uiText } from '#locales/ui'
import { hasRole } from '../../../core/tournament/decision'
import type { Job } from '../../../schema/contracts/job'
import { isOpen } from '../../../schema/job-status'
import { describeFailure, request, useTournament } from '../../api'
import { Button, Notice, showFailure, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import type { Pairing } from './pairing'

/** A queued pairing belongs to the tournament, so every browser shows it, also after a reload. */
export function PairingProgress(props: { desk: Desk; pairing: Pairing }): JSX.Element {
  const [t, ui, language] = [useText(pairingsText), useText(uiText), useLanguage()]
  const live = useTournament()
  const underWay = (): Job | undefined => [live.job()].find((job): job is Job => !!job && isOpen(job))

  async function dismiss(job: Job): Promise<void> {
    const answer = await request('DELETE', '/tournaments/{id}/jobs/{job}', { params: { id: live.id, job: job.id } })
    if (answer.ok) await live.refresh()
    else showFailure(answer.error)
  }
  const Dismiss = (button: { label: string }): JSX.Element => (
    <Show when={hasRole(props.desk.role, 'editor') && live.job()}>
      {(job) => (
        <Button size="small" onClick={() => void dismiss(job())}>
          {button.label}
        </Button>
      )}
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
