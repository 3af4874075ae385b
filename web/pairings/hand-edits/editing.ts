import { type Accessor, createEffect, createSignal, on, onCleanup } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { whyNotEditable } from '../../../core/commands/hand-edits/edit-round'
import type { Round } from '../../../core/model'
import { isTeamEvent } from '../../../core/systems/traits'
import { describeRefusal } from '../../../core/text/refusals'
import { hasRole } from '../../../core/tournament/decision'
import { nameOf } from '../../../core/tournament/update'
import { thread } from '../../background/thread'
import { type MenuGroup, toast, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { createSteady } from '../desk/steady'
import type { Proposal } from './EditDialog'
import { accepts, type Choices, completed, type FirstStep, menuAt, type Place, playerAt } from './menu'
import { repair } from './repair'

const repairs = thread(() => new Worker(new URL('./repair.worker.ts', import.meta.url), { type: 'module' }), repair)

export interface OpenMenu {
  readonly anchor: HTMLElement
  readonly groups: readonly MenuGroup[]
}

/** The steps to a hand edit: choose from a place's menu, perhaps press a second place, then confirm. */
export interface Editing {
  readonly allowed: Accessor<boolean>
  readonly firstStep: Accessor<FirstStep | undefined>
  readonly proposal: Accessor<Proposal | undefined>
  press(place: Place, anchor: HTMLElement): void
  cancel(): void
}

export function createEditing(desk: Desk, openMenu: (menu: OpenMenu) => void): Editing {
  const [t, language] = [useText(handEditsText), useLanguage()]
  const [firstStep, setFirstStep] = createSignal<FirstStep>()
  const [proposal, setProposal] = createSignal<Proposal>()

  function cancel(): void {
    setFirstStep(undefined)
    setProposal(undefined)
  }

  function choicesIn(round: Round): Choices {
    const { tournament } = desk
    return {
      propose: (edit) => setProposal({ tournament, round, edit }),
      begin: setFirstStep,
      async repair(player) {
        const edit = await repairs.run([tournament, round, player])
        if (edit) setProposal({ tournament, round, edit })
        else toast(t().noRepair, { tone: 'warning' })
      },
    }
  }

  function press(place: Place, anchor: HTMLElement): void {
    const { tournament, round } = desk
    if (!round) return
    const refusal = whyNotEditable(tournament, round)
    if (refusal) return toast(describeRefusal(refusal, language()), { tone: 'warning' })
    const step = firstStep()
    if (step) {
      const edit = accepts(step, place) && completed(tournament, round, step, place)
      if (!edit) return
      setFirstStep(undefined)
      return choicesIn(round).propose(edit)
    }
    const items = menuAt(tournament, round, place, t().menu, choicesIn(round))
    if (items.length === 0) toast(t().howToFillSeat, { tone: 'info' })
    else openMenu({ anchor, groups: [{ label: nameOf(tournament, playerAt(place)), items }] })
  }

  function backOut({ key, target }: KeyboardEvent): void {
    const closesSomethingElse = target instanceof Element && target.closest('[role=dialog], [role=menu]')
    if (key === 'Escape' && !closesSomethingElse) setFirstStep(undefined)
  }
  addEventListener('keydown', backOut)
  onCleanup(() => removeEventListener('keydown', backOut))
  createEffect(on(() => desk.number, cancel))

  return {
    allowed: createSteady(() => hasRole(desk.role, 'editor') && !isTeamEvent(desk.tournament.settings)),
    firstStep,
    proposal,
    press,
    cancel,
  }
}
