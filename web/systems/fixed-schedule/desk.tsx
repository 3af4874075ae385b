import { type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import { hasRoundsToSwap } from '../../../core/commands/schedule/swap-rounds'
import { whyNotUnpairSchedule } from '../../../core/commands/schedule/unpair-schedule'
import { tableRoundOf } from '../../../core/systems/berger/tables'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk, DeskAction, DeskExtension, MenuAction } from '../../pairings/desk/extension'
import { confirm, useCommand, useText } from '../../ui'
import { SwapDialog } from './SwapDialog'

const t = useText(roundRobinText)

function pairAction({ tournament }: Desk): DeskAction {
  const send = useCommand()
  const round = tournament.rounds.length + 1
  const label = round === 1 ? t().pairSchedule : t().pairRemaining
  async function run(): Promise<void> {
    const isImported = tournament.rounds.some(({ origin }) => origin === 'import')
    const body = (isImported ? t().pairMissingBody : t().pairRemainingBody)({ round })
    const agreed = await confirm({ title: label, body, action: label })
    if (agreed) await send({ type: 'pair-round', round }, { action: label })
  }
  return { label, run }
}

function menu({ tournament, round, role }: Desk): MenuAction[] {
  if (!hasRole(role, 'editor')) return []
  const send = useCommand()
  const label = t().unpairSchedule
  const run = (): unknown => send({ type: 'unpair-schedule' }, { title: label, action: label })
  const items: MenuAction[] = []
  if (hasRoundsToSwap(tournament)) items.push({ group: 'round', label: t().swap.title, Dialog: SwapDialog })
  if (round && !whyNotUnpairSchedule(tournament)) items.push({ group: 'danger', label, run })
  return items
}

/** Says which round of the tables this one is, if it was swapped. */
function Panel(props: { desk: Desk }): JSX.Element {
  const tableRound = (): number => (props.desk.round ? tableRoundOf(props.desk.round) : props.desk.number)
  return (
    <Show when={tableRound() !== props.desk.number}>
      <p class="muted small">{t().fromTableRound({ round: tableRound() })}</p>
    </Show>
  )
}

export default {
  order: 60,
  when: ({ settings }) => hasFixedSchedule(settings),
  pairAction,
  menu,
  Panel,
} satisfies DeskExtension
