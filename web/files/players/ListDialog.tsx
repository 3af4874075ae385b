import { type JSX, Show, untrack } from 'solid-js'
import { filesText } from '#locales/files'
import { type ListedDetails, type ListedPlayer, teamsOf } from '../../../core/formats/players'
import { FormDialog, type SendOptions, useText } from '../../ui'
import { ListNotices } from './ListNotices'
import { ListSource } from './ListSource'
import { createList } from './list-state'
import { PlayerPreview } from './PlayerPreview'

interface ListDialogProps {
  asTeams?: boolean
  /** A row that looks like one of these starts out unticked. */
  entered: readonly ListedDetails[]
  onAdd: (taken: readonly ListedPlayer[], options: SendOptions) => Promise<{ ok: boolean }>
  onClose: () => void
}

/** Reads a list of players that is pasted or picked, and shows what it found. */
export default function ListDialog(props: ListDialogProps): JSX.Element {
  const t = useText(filesText)
  const list = createList(
    untrack(() => props.asTeams ?? false),
    () => props.entered,
  )

  return (
    <FormDialog
      title={props.asTeams ? t().teams.title : t().players.title}
      size="full"
      action={
        props.asTeams
          ? t().teams.add({ count: teamsOf(list.taken()).length })
          : t().players.add({ count: list.taken().length })
      }
      incomplete={list.taken().length === 0}
      onSubmit={(options) => props.onAdd(list.taken(), options)}
      onClose={props.onClose}
    >
      <ListSource list={list} />
      <ListNotices list={list} />
      <Show when={list.read().players.length > 0}>
        <PlayerPreview list={list} />
      </Show>
    </FormDialog>
  )
}
