import { createSignal, type JSX, untrack } from 'solid-js'
import type { Player } from '../../core/tournament/model'
import { type Sent, useTournament } from '../api'
import { editsOf, FormDialog, type SendOptions, useCommand, useText } from '../ui'
import { PlayerFields } from './PlayerFields'
import { playersText } from './text'

export function EditPlayerDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  let seen = untrack(() => props.player)
  const [draft, setDraft] = createSignal(seen)

  async function save(options: SendOptions): Promise<Sent> {
    const sent = await send({ type: 'edit-player', player: seen.id, ...editsOf(seen, draft()) }, options)
    if (!sent.ok && sent.error.code === 'stale') seen = setDraft(props.player)
    return sent
  }

  return (
    <FormDialog title={t().editNamed(props.player.name)} size="wide" onSubmit={save} onClose={props.onClose}>
      <PlayerFields
        player={draft()}
        settings={live.tournament().settings}
        unfolded
        onChange={(changes) => setDraft((old) => ({ ...old, ...changes }))}
      />
    </FormDialog>
  )
}
