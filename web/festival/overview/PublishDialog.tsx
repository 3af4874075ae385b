import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { pairingsText } from '#locales/pairings'
import { uiText } from '#locales/ui'
import { checkRound } from '../../../core/commands/pairing/check-round'
import type { Tournament } from '../../../core/model'
import { describeWarning } from '../../../core/text/warnings'
import { isPrivate } from '../../../core/tournament/publication'
import { type LiveSection, useFestival } from '../../api'
import { askBeforePublishing, type PublicChoice } from '../../disclosure'
import { hasDraftsAfter, LEVELS, type Level, publishCommand, usualLevel } from '../../pairings/bar/publishing'
import { Button, Checkbox, commandsTo, Dialog, optionsOf, RadioGroup, useLanguage, useText } from '../../ui'
import { QUIETLY, type Step } from '../account/account'
import { createChoice, type Offer } from './Choice'
import { roundToPublish } from './ready'

interface PublishOffer extends Offer {
  /** As the arbiter saw it, so a round that was paired again meanwhile is not published unseen. */
  readonly tournament: Tournament
}

export function PublishDialog(props: { onSubmit: (steps: readonly Step[]) => void; onClose: () => void }): JSX.Element {
  const [t, pairings, ui, language] = [useText(festivalText), useText(pairingsText), useText(uiText), useLanguage()]
  const { sections } = useFestival()

  function offerOf(section: LiveSection): PublishOffer | [] {
    const [tournament, round] = [section.tournament(), roundToPublish(section)]
    if (!round) return []
    // One that has played on in private beside public ones was left out on purpose.
    const isKeptPrivate =
      isPrivate(tournament) && round.number > 1 && sections().some((other) => !isPrivate(other.tournament()))
    return {
      section,
      tournament,
      round: round.number,
      hint: isPrivate(tournament) ? t().privateSoFar : undefined,
      doubt: isKeptPrivate ? t().tickToPublish : undefined,
      notices: checkRound(tournament, round).map((breach) => describeWarning(breach, language())),
    }
  }

  const offers = untrack(() => sections().flatMap(offerOf))
  const [chosen, Ticks] = createChoice(offers)
  const usual = [...new Set(offers.map(({ tournament, round }) => usualLevel(tournament, round)))]
  const [level, setLevel] = createSignal<Level | undefined>(usual.length === 1 ? usual[0] : undefined)
  const [withLater, setWithLater] = createSignal(true)

  function stepOf({ section, tournament, round }: PublishOffer, choice: PublicChoice | undefined): Step {
    const command = untrack(() =>
      publishCommand(tournament, round, level() ?? usualLevel(tournament, round), withLater()),
    )
    const options = { ...QUIETLY, title: pairings().checkFound, action: pairings().publishAnyway }
    return {
      section,
      done: (section.isCutOff() ? pairings().publishedLater : pairings().published)({ round }),
      run: () => commandsTo(section)({ ...command, ...choice }, options),
    }
  }

  async function submit(): Promise<void> {
    const [some, { onSubmit, onClose }] = [chosen(), props]
    if (some.length === 0) return
    onClose()
    const choices = await askBeforePublishing(some.map(({ tournament }) => tournament))
    if (choices) onSubmit(some.map((offer, index) => stepOf(offer, choices[index])))
  }

  return (
    <Dialog
      title={t().publishTitle}
      onClose={props.onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" autofocus disabled={chosen().length === 0}>
            {chosen().some(({ tournament }) => isPrivate(tournament)) ? pairings().publish : pairings().publishNow}
          </Button>
        </>
      }
    >
      <Ticks />
      <RadioGroup<Level | undefined>
        label={pairings().spectatorsSee}
        value={level()}
        options={[
          ...(usual.length > 1 ? [{ value: undefined, label: t().asBefore }] : []),
          ...optionsOf(LEVELS, pairings().levels),
        ]}
        onChange={setLevel}
      />
      <Show when={chosen().some(({ tournament, round }) => hasDraftsAfter(tournament, round))}>
        <Checkbox label={pairings().withLaterRounds} checked={withLater()} onChange={setWithLater} />
      </Show>
    </Dialog>
  )
}
