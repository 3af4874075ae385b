import { batch, type JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { listUpdatesText } from '#locales/list-updates'
import { type ListedPlayer, teamsOf } from '../../../core/formats/players'
import type { PlayerId } from '../../../core/model'
import { useTournament } from '../../api'
import { useEntering } from '../../disclosure'
import EnteredElsewhere from '../../players/EnteredElsewhere'
import { type SendOptions, toast, useText } from '../../ui'
import ListDialog from './ListDialog'
import type { ListState } from './list-state'
import type { TakenUpdate } from './update-state'

type Sent = Promise<{ ok: boolean }>

const elsewhere = (list: ListState): JSX.Element => (
  <EnteredElsewhere
    people={list.taken().map(({ details }) => details)}
    onLeaveOut={(people) => {
      const rows = list.taken().filter(({ details }) => people.includes(details))
      batch(() => rows.map(({ row }) => list.setTaken(row, false)))
    }}
  />
)

export default function ImportPlayersDialog(props: { asTeams?: boolean; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const words = useText(listUpdatesText)
  const live = useTournament()
  const send = useEntering()

  async function add(added: readonly ListedPlayer[], options: SendOptions): Sent {
    if (props.asTeams) return send({ type: 'add-teams', teams: teamsOf(added) }, options)
    const players = added.map(({ details }) => details)
    const sent = await send({ type: 'add-players', players }, options)
    if (sent.ok) toast(t().players.added({ count: players.length }))
    return sent
  }

  async function save(
    added: readonly ListedPlayer[],
    taken: readonly TakenUpdate<PlayerId>[],
    options: SendOptions,
  ): Sent {
    if (taken.length === 0) return add(added, options)
    const updates = taken.map(({ player, ...edit }) => ({ player: player.id, ...edit }))
    const newcomers = props.asTeams ? { teams: teamsOf(added) } : { players: added.map(({ details }) => details) }
    const sent = await send({ type: 'update-players', updates, ...newcomers }, options)
    if (!sent.ok) return sent
    const updated = words().updated({ count: updates.length })
    const back = updates.map(({ player, changes, expect }) => ({ player, changes: expect, expect: changes }))
    // That would leave the newcomers in. The restore point takes back both.
    if (added.length === 0) toast(updated, { undo: () => void send({ type: 'update-players', updates: back }) })
    else toast(`${t().players.added({ count: added.filter(({ details }) => details.name).length })} ${updated}`)
    return sent
  }

  return (
    <ListDialog
      asTeams={props.asTeams}
      entered={live.tournament().players}
      notice={elsewhere}
      onSave={save}
      onClose={props.onClose}
    />
  )
}
