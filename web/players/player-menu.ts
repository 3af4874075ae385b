import type { Accessor } from 'solid-js'
import { playersText } from '#locales/players'
import { firstRoundPaired } from '../../core/commands/players/entry'
import type { Player, PlayerStatus } from '../../core/model'
import { takesAbsencesOf } from '../../core/systems/traits'
import { useTournament } from '../api'
import { useHiding } from '../disclosure'
import { confirm, type MenuGroup, toast, useCommand, useText } from '../ui'
import { AbsenceDialog } from './AbsenceDialog'
import { EditPlayerDialog } from './EditPlayerDialog'
import type { PlayerDialog, PlayersExtension, PlayerTask } from './extension'

/** What can be done with a player as the tournament stands. */
export function usePlayerMenu(
  extensions: Accessor<readonly PlayersExtension[]>,
  open: (Dialog: PlayerDialog, player: Player) => void,
): (player: Player) => MenuGroup[] {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const hiding = useHiding()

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
    const { status } = player
    const takesAbsences = takesAbsencesOf(tournament.settings, 'players')
    const tasks: PlayerTask[] = [
      { label: t().tasks.edit, Dialog: EditPlayerDialog },
      ...(takesAbsences ? [{ label: t().tasks.absence, Dialog: AbsenceDialog }] : []),
      ...extensions().flatMap((extension) => extension.tasks?.(tournament, player) ?? []),
    ]
    const wasPaired = firstRoundPaired(tournament, player.id) !== undefined
    return [
      {
        label: player.name,
        items: [
          ...tasks.map(({ label, Dialog }) => ({ label: `${label}…`, onSelect: () => open(Dialog, player) })),
          hiding(player),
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
