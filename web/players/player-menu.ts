import { playersText } from '#locales/players'
import { firstRoundPaired } from '../../core/commands/players/entry'
import type { Player, PlayerStatus } from '../../core/model'
import { hasFixedSchedule, isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'
import { confirm, type MenuGroup, toast, useCommand, useText } from '../ui'
import { equalsOf } from './numbers'

export type PlayerTask = 'edit' | 'absence' | 'byePreference' | 'exchange'

/** What can be done with a player as the tournament stands. */
export function usePlayerMenu(open: (task: PlayerTask, player: Player) => void): (player: Player) => MenuGroup[] {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()

  async function setStatus({ id, name, status: old }: Player, status: PlayerStatus): Promise<void> {
    const sent = await send({ type: 'set-status', player: id, status })
    const undo = (): void => void send({ type: 'set-status', player: id, status: old })
    if (sent.ok) toast(t().statusSet[status]({ name }), { undo })
  }

  async function expel(player: Player): Promise<void> {
    const question = {
      title: t().expelTitle({ name: player.name }),
      body: t().expelHelp,
      action: t().expel,
      danger: true,
    }
    if (await confirm(question)) await setStatus(player, 'expelled')
  }

  async function remove({ id, name }: Player): Promise<void> {
    if (!(await confirm({ title: t().removeTitle({ name }), body: t().removeHelp, action: t().remove, danger: true })))
      return
    if ((await send({ type: 'remove-player', player: id })).ok) toast(t().removed({ name }))
  }

  return (player) => {
    const tournament = live.tournament()
    const { settings } = tournament
    const { status } = player
    const task = (name: PlayerTask): { label: string; onSelect: () => void } => ({
      label: `${t().tasks[name]}…`,
      onSelect: () => open(name, player),
    })
    const wasPaired = firstRoundPaired(tournament, player.id) !== undefined
    const takesByes = !hasFixedSchedule(settings) && !isTeamEvent(settings)
    return [
      {
        label: player.name,
        items: [
          task('edit'),
          takesByes && task('absence'),
          settings.byePreferences && settings.system === 'swiss' && task('byePreference'),
          equalsOf(tournament, player).length > 0 && task('exchange'),
        ],
      },
      {
        items: [
          status !== 'active' && { label: t().bringBack, onSelect: () => setStatus(player, 'active') },
          status !== 'withdrawn' && { label: t().withdraw, onSelect: () => setStatus(player, 'withdrawn') },
          wasPaired && status !== 'expelled' && { label: `${t().expel}…`, danger: true, onSelect: () => expel(player) },
          !wasPaired && { label: `${t().remove}…`, danger: true, onSelect: () => remove(player) },
        ],
      },
    ]
  }
}
