import type { JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { type ListedPlayer, teamsOf } from '../../../core/formats/players'
import { useTournament } from '../../api'
import { type SendOptions, toast, useCommand, useText } from '../../ui'
import ListDialog from './ListDialog'

export default function ImportPlayersDialog(props: { asTeams?: boolean; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const live = useTournament()
  const send = useCommand()
  // As they were on opening, so that the rows do not all turn into duplicates while the command is answered.
  const known = live.tournament().players

  async function add(taken: readonly ListedPlayer[], options: SendOptions): Promise<{ ok: boolean }> {
    if (props.asTeams) return send({ type: 'add-teams', teams: teamsOf(taken) }, options)
    const players = taken.map(({ details }) => details)
    const sent = await send({ type: 'add-players', players }, options)
    if (sent.ok) toast(t().players.added({ count: players.length }))
    return sent
  }

  return <ListDialog asTeams={props.asTeams} entered={known} onAdd={add} onClose={props.onClose} />
}
