import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { pairingsText } from '#locales/pairings'
import { uiText } from '#locales/ui'
import { fail, ok } from '../../../core/outcome'
import { type LiveSection, type Sent, useFestival } from '../../api'
import { applicable } from '../../frame/features'
import type { DeskExtension } from '../../pairings/desk/extension'
import { attemptPairing, headcount, type Proposal, proposalToPair } from '../../pairings/pair/attempt'
import { Button, Checkbox, Dialog, formatDate, today, useLanguage, useText } from '../../ui'
import type { Step } from '../account/account'
import { describeBoards, renumberingSteps, runningOn } from '../boards/running-on'
import { createChoice, type Offer } from './Choice'
import { isReadyToPair } from './ready'

interface PairDialogProps {
  extensions: readonly DeskExtension[]
  pairItsOwnWay: (section: LiveSection, round: number) => Promise<void>
  onSubmit: (steps: readonly Step[]) => void
  onClose: () => void
}

interface PairOffer extends Offer, Proposal {
  readonly extensions: readonly DeskExtension[]
  readonly hasOwnWay: boolean
}

function nextDayOf({ tournament }: LiveSection): string {
  const { settings, rounds } = tournament()
  return settings.schedule[rounds.length]?.date ?? ''
}

/** Each round is fixed as the dialog opens, so whatever happens elsewhere meanwhile, no later one is paired. */
export function PairDialog(props: PairDialogProps): JSX.Element {
  const [t, pairings, ui, language] = [useText(festivalText), useText(pairingsText), useText(uiText), useLanguage()]
  const { sections } = useFestival()

  /** A section that begins on a later day than the others play may still be taking entries. */
  function startsLater(section: LiveSection): boolean {
    const day = nextDayOf(section)
    const isEarlier = (other: LiveSection): boolean => nextDayOf(other) !== '' && nextDayOf(other) < day
    return section.tournament().rounds.length === 0 && day > today() && sections().some(isEarlier)
  }

  function doubtAbout(section: LiveSection, extensions: readonly DeskExtension[]): string | undefined {
    if (startsLater(section)) return t().startsLater({ date: formatDate(nextDayOf(section), language()) })
    return extensions.some(({ takesAttendance }) => takesAttendance) ? t().attendanceFirst : undefined
  }

  function offerOf(section: LiveSection): PairOffer {
    const round = section.tournament().rounds.length + 1
    const extensions = applicable(props.extensions, section)
    const hasOwnWay = extensions.some(({ pairAction }) => pairAction)
    const doubt = doubtAbout(section, extensions)
    const hint = hasOwnWay ? t().asksItself : headcount(pairings(), section.tournament())
    return { ...proposalToPair(section, round, language()), section, round, extensions, hasOwnWay, hint, doubt }
  }

  async function pair({ section, round, extensions, hasOwnWay, command }: PairOffer): Promise<Sent | null> {
    if (!hasOwnWay) return attemptPairing(section, extensions, command)
    const isPaired = (): boolean => section.tournament().rounds.length >= round
    if (isPaired()) return fail({ code: 'round-already-paired', round })
    await props.pairItsOwnWay(section, round)
    return isPaired() ? ok(undefined) : null
  }

  const [chosen, Ticks] = createChoice(untrack(() => sections().filter(isReadyToPair).map(offerOf)))
  const plan = untrack(() => runningOn(sections()))
  const renumbering = untrack(() => renumberingSteps(plan))
  // Later on the players know their tables, so new numbers are the arbiter's choice.
  const [runsOn, setRunsOn] = createSignal(untrack(() => chosen().some(({ round }) => round === 1)))

  function submit(): void {
    const steps = chosen().map(
      (offer): Step => ({
        section: offer.section,
        done: offer.hasOwnWay ? t().schedulePaired : t().roundPaired({ round: offer.round }),
        run: () => pair(offer),
      }),
    )
    if (steps.length > 0) props.onSubmit([...(runsOn() ? renumbering : []), ...steps])
  }

  return (
    <Dialog
      title={t().pairTitle}
      description={pairings().pairEffect}
      onClose={props.onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" autofocus disabled={chosen().length === 0}>
            {pairings().pair}
          </Button>
        </>
      }
    >
      <Ticks />
      <Show when={renumbering.length > 0}>
        <div class="offer-extra">
          <Checkbox label={t().runOn} hint={describeBoards(plan)} checked={runsOn()} onChange={setRunsOn} />
        </div>
      </Show>
    </Dialog>
  )
}
