import { type JSX, Show } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { whyNotDiscard } from '../../../core/commands/hand-edits/discard'
import { namedPairs } from '../../../core/commands/hand-edits/names'
import { planReview, type Review } from '../../../core/commands/hand-edits/review'
import type { Pairs, Tournament } from '../../../core/model'
import { describeRefusal } from '../../../core/text/refusals'
import { describeWarning } from '../../../core/text/warnings'
import { isBeingMade } from '../../../core/tournament/edit-session'
import { pairingOf } from '../../../core/tournament/seating'
import { pairInBackground } from '../../background/pairing'
import { confirm, Fold, toast, useCommand, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { PairsDrawing } from './Excerpt'

function Difference(props: { tournament: Tournament; review: Review }): JSX.Element {
  const t = useText(handEditsText)
  const Drawn = (part: { title: string; pairs: Pairs | null }): JSX.Element => (
    <PairsDrawing title={part.title} pairs={part.pairs && namedPairs(props.tournament, part.pairs)} />
  )
  return (
    <Show when={props.review.difference}>
      {(difference) => (
        <>
          <p class="muted">{difference().checked ? t().differs : t().unchecked}</p>
          <div class="drawings">
            <Drawn title={difference().checked ? t().onlyByRules : t().before} pairs={difference().expected} />
            <Drawn title={t().onlyYours} pairs={difference().actual} />
          </div>
          <Show when={difference().checked && props.review.reference}>
            <Fold summary={t().showWholePairing}>
              <Drawn title={t().byRules} pairs={props.review.reference} />
            </Fold>
          </Show>
        </>
      )}
    </Show>
  )
}

export interface Ending {
  finish(): Promise<void>
  discard(): Promise<void>
}

export function useEnding(desk: Desk): Ending {
  const [t, language] = [useText(handEditsText), useLanguage()]
  const send = useCommand()

  /** Compares the edited round with the system's own pairing, to show the difference. The server repeats that check. */
  async function finish(): Promise<void> {
    const { tournament, round } = desk
    if (!round) return
    const plan = planReview(tournament, round)
    if (!plan.ok) return toast(describeRefusal(plan.error, language()), { tone: 'danger' })
    const { task } = plan.value
    const review = plan.value.review((task && (await pairInBackground(task))) ?? [])
    const answer = review.difference
      ? await confirm({
          title: t().finishTitle({ round: round.number }),
          body: () => <Difference tournament={tournament} review={review} />,
          ticks: review.warnings.map((warning) =>
            warning.code === 'records-alteration' ? t().recordTick : describeWarning(warning, language()),
          ),
          action: t().record,
          cancel: t().keepEditing,
          reason: true,
          wide: true,
        })
      : { reason: '' }
    if (!answer) return
    const sent = await send({
      type: 'finish-hand-edit',
      round: round.number,
      expect: pairingOf(round),
      reason: answer.reason,
      confirm: [...new Set(review.warnings.map(({ code }) => code))],
    })
    if (sent.ok) toast(t().finished[review.verdict])
  }

  async function discard(): Promise<void> {
    const { round, number } = desk
    if (!round) return
    const refusal = whyNotDiscard(round)
    if (refusal) return toast(describeRefusal(refusal, language()), { tone: 'danger' })
    const body = isBeingMade(round) ? t().discardUnpairs : t().discardRestores
    if (!(await confirm({ title: t().discardTitle({ round: number }), body, action: t().discard, danger: true })))
      return
    await send({ type: 'discard-hand-edit', round: number, expect: pairingOf(round) })
  }

  return { finish, discard }
}
