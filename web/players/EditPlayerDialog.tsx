import { type JSX, untrack } from 'solid-js'
import { playersText } from '#locales/players'
import type { Player } from '../../core/model'
import { useTournament } from '../api'
import { FormDialog, useText } from '../ui'
import { PlayerFields } from './PlayerFields'
import { createPlayerDraft } from './player-draft'

export function EditPlayerDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const draft = createPlayerDraft(untrack(() => props.player))
  return (
    <FormDialog
      title={t().editNamed({ name: props.player.name })}
      size="wide"
      onSubmit={draft.save}
      onClose={props.onClose}
    >
      <PlayerFields player={draft.value()} settings={live.tournament().settings} unfolded onChange={draft.set} />
    </FormDialog>
  )
}
