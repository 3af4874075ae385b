import { roundRobinText } from '#locales/round-robin'
import { whyNotUnpairSchedule } from '../../../core/commands/schedule/unpair-schedule'
import { canPairByHand } from '../../../core/systems/round-robin/by-hand'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk, DeskAction, DeskExtension, MenuEntry } from '../../pairings/desk/extension'
import { confirm, useCommand, useText } from '../../ui'
import { SwapDialog } from '../fixed-schedule/SwapDialog'
import { FirstRoundByHandDialog, PairScheduleDialog } from './FirstRoundDialogs'
import { ForfeitsDialog } from './ForfeitsDialog'
import { RoundNotes } from './RoundNotes'

const t = useText(roundRobinText)

const applies = ({ tournament, role }: Desk): boolean =>
  hasFixedSchedule(tournament.settings) && hasRole(role, 'editor')

const nextRound = (desk: Desk): number => desk.tournament.rounds.length + 1

/** Teams get their numbers on the Teams page, so only players are numbered here. */
function pairAction(desk: Desk): DeskAction | undefined {
  if (!applies(desk)) return undefined
  const send = useCommand()
  const round = nextRound(desk)
  const label = round === 1 ? t().pairSchedule : t().pairRemaining
  if (round === 1 && desk.tournament.settings.system === 'round-robin') return { label, Dialog: PairScheduleDialog }
  async function run(): Promise<void> {
    const agreed = await confirm({ title: label, body: t().pairRemainingBody({ round }), action: label })
    if (agreed) await send({ type: 'pair-round', round }, { action: label })
  }
  return { label, run }
}

function byHand(round: number): DeskAction {
  const send = useCommand()
  const label = t().pairByHand({ round })
  if (round === 1) return { label, Dialog: FirstRoundByHandDialog }
  async function run(): Promise<void> {
    const agreed = await confirm({ title: label, body: t().pairByHandBody, action: label, reason: true })
    if (agreed) await send({ type: 'open-round-robin-round', round, reason: agreed.reason }, { action: label })
  }
  return { label, run }
}

const actions = (desk: Desk): DeskAction[] =>
  applies(desk) && desk.state === 'ready' && canPairByHand(desk.tournament.settings) ? [byHand(nextRound(desk))] : []

function menu(desk: Desk): MenuEntry[] {
  if (!applies(desk)) return []
  const { tournament, round } = desk
  const send = useCommand()
  const label = t().unpairSchedule
  const entries: MenuEntry[] = []
  if (tournament.rounds.length > 1 && !tournament.settings.matchFormat) {
    entries.push({ group: 'round', label: t().swap.title, Dialog: SwapDialog })
  }
  if (round && tournament.settings.system === 'round-robin') {
    entries.push({ group: 'round', label: t().forfeits.title, Dialog: ForfeitsDialog })
  }
  if (round && !whyNotUnpairSchedule(tournament)) {
    entries.push({
      group: 'danger',
      label,
      run: () => send({ type: 'unpair-schedule' }, { title: label, action: label }),
    })
  }
  return entries
}

export default { order: 60, pairAction, actions, menu, Panel: RoundNotes } satisfies DeskExtension
