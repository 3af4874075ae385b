import { useNavigate } from '@solidjs/router'
import { type Accessor, createEffect, createMemo, createSignal, untrack } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { pairingsText } from '#locales/pairings'
import { isReadyOncePostponed } from '../../../core/commands/pairing/round-state'
import { whyNotPairAgain, whyNotUnpair } from '../../../core/commands/pairing/unpair'
import { whyNotDrawPosition } from '../../../core/commands/start-position'
import { blankBoards } from '../../../core/tournament/boards'
import { hasRole } from '../../../core/tournament/decision'
import { lastRoundOf } from '../../../core/tournament/progress'
import { useText } from '../../ui'
import { focusFirstBlank } from '../boards/cursor'
import { type Desk, type DeskAction, type MenuAction, takesAttendance } from '../desk/extension'
import { roundPath } from '../desk/paths'
import { useEnding } from '../hand-edits/ending'
import type { Pairing } from '../pair/pairing'
import { PublishDialog } from './PublishDialog'
import { useRoundCommands } from './round-commands'

const MAX_LESSER_ACTIONS = 3

export interface BarActions {
  readonly main: Accessor<DeskAction | undefined>
  readonly lesser: Accessor<readonly DeskAction[]>
  readonly menu: Accessor<readonly MenuAction[]>
}

const present = <Item>(items: (Item | false | undefined)[]): Item[] => items.filter((item): item is Item => !!item)

export function createBarActions(desk: Desk, pairing: Pairing, perform: (action: DeskAction) => void): BarActions {
  const [t, edits] = [useText(pairingsText), useText(handEditsText)]
  const navigate = useNavigate()
  const ending = useEnding(desk)
  const commands = useRoundCommands(desk)
  const [toPairOnArrival, setToPairOnArrival] = createSignal<number>()
  const isEditor = (): boolean => hasRole(desk.role, 'editor')
  const standings = (label: string): DeskAction => ({ label, href: `/tournaments/${desk.id}/standings` })
  const pairAgain = (): DeskAction | false =>
    !whyNotPairAgain(desk.tournament, desk.number) && { label: t().pairAgain, run: pairing.pairAgain }

  function pairAction(): DeskAction {
    const own: DeskAction = {
      label: t().pairWith({ round: desk.number, system: pairing.systemName() }),
      run: pairing.pair,
    }
    const action = desk.extensions.map((extension) => extension.pairAction?.(desk)).findLast(Boolean) ?? own
    return { ...action, disabled: action.disabled || desk.state === 'blocked' }
  }

  function onwards(): DeskAction | undefined {
    const next = desk.number + 1
    if (next > lastRoundOf(desk.tournament)) return standings(t().finalStandings)
    if (next <= desk.tournament.rounds.length)
      return { label: t().goToRound({ round: next }), href: roundPath(desk.id, next) }
    const run = (): void => {
      // Where attendance is taken, the arbiter first ticks who is there.
      if (!takesAttendance(desk)) setToPairOnArrival(next)
      navigate(roundPath(desk.id, next))
    }
    return isEditor() ? { label: t().pairRound({ round: next }), run } : undefined
  }

  const main = createMemo((): DeskAction | undefined => {
    const { round, state } = desk
    if (!round) return isEditor() ? pairAction() : undefined
    if (desk.isArchived) return standings(t().standings)
    if (isEditor() && state === 'editing') return { label: edits().finish, run: ending.finish }
    if (isEditor() && state === 'paired')
      return { label: t().publishRound({ round: desk.number }), Dialog: PublishDialog }
    const left = blankBoards(round).length
    return left > 0 ? { label: t().enterResults({ count: left }), run: focusFirstBlank } : onwards()
  })

  createEffect(() => {
    if (toPairOnArrival() !== desk.number) return
    setToPairOnArrival(undefined)
    const action = untrack(() => desk.state === 'ready' && main())
    if (action) untrack(() => perform(action))
  })

  function ownLesser(): DeskAction[] {
    const { round, state, tournament } = desk
    if (!isEditor()) return []
    if (!round) {
      return present([
        isReadyOncePostponed(tournament, desk.number) && { label: t().postponeAndPair, run: pairing.postponeAndPair },
        pairing.hasNoLegalPairing() && { label: t().pairByHand, run: pairing.pairByHand },
      ])
    }
    const needsPosition = tournament.settings.chess960 && round.startPosition === null
    const draw = needsPosition && { label: t().drawPosition, run: commands.drawPosition }
    if (state === 'editing') return present([{ label: edits().discard, run: ending.discard }, draw])
    const isFinal = round.number === lastRoundOf(tournament)
    return present([
      draw,
      state === 'paired' && pairAgain(),
      state === 'complete' && !isFinal && standings(t().standings),
      tournament.publishing.visibility === 'private' && { label: t().publish, Dialog: PublishDialog },
    ])
  }

  function ownMenu(): MenuAction[] {
    const { round, state, tournament } = desk
    if (!round || !isEditor()) return []
    const again = state !== 'paired' && pairAgain()
    const canRedraw = round.startPosition !== null && !whyNotDrawPosition(tournament, round)
    return present<MenuAction>([
      canRedraw && { group: 'round', label: t().drawPositionAgain, run: commands.drawPosition },
      again && { group: 'round', ...again },
      !whyNotUnpair(tournament, round.number) && { group: 'danger', label: t().unpair, run: commands.unpair },
    ])
  }

  const addedMenu = createMemo(() => desk.extensions.flatMap((extension) => extension.menu?.(desk) ?? []))

  /** While the round's sheet is needed in the hall, its print, the first in the menu, has a button of its own. */
  function print(): DeskAction[] {
    const sheet = addedMenu().find(({ group }) => group === 'print')
    return sheet && (desk.state === 'paired' || desk.state === 'playing')
      ? [{ ...sheet, label: t().print, wideOnly: true }]
      : []
  }

  const lesser = createMemo(() => [
    ...ownLesser(),
    ...print(),
    ...desk.extensions.flatMap((extension) => extension.actions?.(desk) ?? []),
  ])
  const menu = createMemo(() => [
    ...lesser()
      .slice(MAX_LESSER_ACTIONS)
      .map((action): MenuAction => ({ ...action, group: 'round' })),
    ...ownMenu(),
    ...addedMenu(),
  ])
  return { main, lesser: () => lesser().slice(0, MAX_LESSER_ACTIONS), menu }
}
