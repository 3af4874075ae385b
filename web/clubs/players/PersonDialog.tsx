import Trash from 'lucide-solid/icons/trash'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { playersText } from '#locales/players'
import { detailsOf, type KeptDetails } from '../../../core/clubs/people'
import { newPlayer } from '../../../core/model/defaults'
import type { ClubPlayer } from '../../../schema/contracts/clubs'
import { PlayerFields } from '../../players/PlayerFields'
import { Button, FormDialog, type SendOptions, useText } from '../../ui'

interface PersonDialogProps {
  /** Left out for someone new. */
  player?: ClubPlayer
  onSave: (details: KeptDetails, options: SendOptions) => Promise<{ ok: boolean }>
  onRemove?: () => void
  onClose: () => void
}

export function PersonDialog(props: PersonDialogProps): JSX.Element {
  const t = useText(playersText)
  const club = useText(clubsText)
  const [draft, setDraft] = createSignal(
    untrack(() => newPlayer('p0', props.player ? detailsOf(props.player) : { name: '' })),
  )
  return (
    <FormDialog
      title={props.player ? t().editNamed({ name: props.player.name }) : t().add}
      action={props.player ? undefined : t().addAction}
      size="wide"
      onSubmit={(options) => props.onSave({ ...detailsOf(draft()), hidden: draft().hidden }, options)}
      onClose={props.onClose}
    >
      <PlayerFields player={draft()} unfolded onChange={(changes) => setDraft((old) => ({ ...old, ...changes }))} />
      <Show when={props.onRemove}>
        <div class="row">
          <Button icon={Trash} size="small" onClick={() => props.onRemove?.()}>
            {club().takeOffList}
          </Button>
        </div>
      </Show>
    </FormDialog>
  )
}
