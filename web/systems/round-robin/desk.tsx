import { roundRobinText } from '#locales/round-robin'
import { canPairByHand } from '../../../core/systems/round-robin/by-hand'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk, DeskAction, DeskExtension, MenuAction } from '../../pairings/desk/extension'
import { confirm, useCommand, useText } from '../../ui'
import { FirstRoundByHandDialog, PairScheduleDialog } from './FirstRoundDialogs'
import { ForfeitsDialog } from './ForfeitsDialog'
import { Leavers } from './Leavers'

const t = useText(roundRobinText)

/** The starting numbers are chosen before round 1 is paired. */
const pairAction = ({ tournament }: Desk): DeskAction | undefined =>
  tournament.rounds.length === 0 ? { label: t().pairSchedule, Dialog: PairScheduleDialog } : undefined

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

const actions = ({ tournament, role, state, number }: Desk): DeskAction[] =>
  hasRole(role, 'editor') && state === 'ready' && canPairByHand(tournament.settings) ? [byHand(number)] : []

const menu = ({ role, round }: Desk): MenuAction[] =>
  hasRole(role, 'editor') && round ? [{ group: 'round', label: t().forfeits.title, Dialog: ForfeitsDialog }] : []

export default {
  order: 65,
  when: ({ settings }) => settings.system === 'round-robin',
  pairAction,
  actions,
  menu,
  Panel: Leavers,
} satisfies DeskExtension
