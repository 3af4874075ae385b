import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { termsText } from '#locales/terms'
import { byesForTakenOff } from '../../../core/commands/hand-edits/byes'
import type { Edit } from '../../../core/commands/hand-edits/edits'
import type { Tournament } from '../../../core/model'
import { MAX_BOARDS } from '../../../core/model/limits'
import { nameOf } from '../../../core/tournament/update'
import { Button, NumberField, optionsOf, SelectField, useText } from '../../ui'

type Of<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>

interface OptionsProps<Chosen extends Edit> {
  tournament: Tournament
  edit: Chosen
  onChange: (edit: Edit) => void
}

function ByeChoice(props: OptionsProps<Of<'take-off' | 'substitute'>>): JSX.Element {
  const [t, words] = [useText(handEditsText), useText(termsText)]
  const leaver = (): string => nameOf(props.tournament, 'other' in props.edit ? props.edit.other : props.edit.player)
  return (
    <SelectField
      label={t().countsAs({ name: leaver() })}
      value={props.edit.bye}
      options={optionsOf(byesForTakenOff(props.tournament.settings), words().byes)}
      onChange={(bye) => props.onChange({ ...props.edit, bye })}
    />
  )
}

function NewBoardChoice(props: OptionsProps<Of<'new-board'>>): JSX.Element {
  const t = useText(handEditsText)
  const [typed, setTyped] = createSignal<number | null>(untrack(() => props.edit.board))
  function renumber(board: number | null): void {
    setTyped(board)
    if (board !== null) props.onChange({ ...props.edit, board })
  }
  return (
    <div class="row edit-options">
      <NumberField label={t().boardNumber} required min={1} max={MAX_BOARDS} value={typed()} onChange={renumber} />
      <Button
        icon={ArrowLeftRight}
        onClick={() => props.onChange({ ...props.edit, white: props.edit.black, black: props.edit.white })}
      >
        {t().reverseColours}
      </Button>
    </div>
  )
}

/** What an edit leaves to choose once its players are known. */
export function EditOptions(props: OptionsProps<Edit>): JSX.Element {
  return (
    <>
      <Show when={'bye' in props.edit && props.edit}>{(edit) => <ByeChoice {...props} edit={edit()} />}</Show>
      <Show when={props.edit.kind === 'new-board' && props.edit}>
        {(edit) => <NewBoardChoice {...props} edit={edit()} />}
      </Show>
    </>
  )
}
