import { type JSX, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { resultsText } from '#locales/results'
import { type Board, type Colour, formatResult, type Postponement } from '../../../core/model'
import { PLAIN_POSTPONEMENT } from '../../../core/tournament/boards'
import { nameOf } from '../../../core/tournament/update'
import type { Sent } from '../../api'
import {
  Fold,
  FormDialog,
  RadioGroup,
  SelectField,
  type SendOptions,
  TextField,
  useCommand,
  useIsOpen,
  useText,
} from '../../ui'
import type { Desk } from '../desk/extension'
import { seenOn } from './typed-results'
import { gameTitle } from './wording'

const VALUES: readonly Postponement['countsAs'][] = ['1/2-1/2', '1-0', '0-1', '1/2-0', '0-1/2', '0-0']

interface PostponeDialogProps {
  desk: Desk
  board: Board
  onDone?: () => void
  onClose: () => void
}

export function PostponeDialog(props: PostponeDialogProps): JSX.Element {
  const t = useText(resultsText)
  const send = useCommand()
  const { board, onDone } = untrack(() => ({ ...props }))
  const [form, setForm] = createStore({ ...(board.postponed ?? PLAIN_POSTPONEMENT) })
  const asker = (colour: Colour): string => nameOf(props.desk.tournament, board[colour])
  const isOpen = useIsOpen()

  async function save(options: SendOptions): Promise<Sent> {
    const game = { round: props.desk.number, board: board.number, expect: seenOn(board) }
    const sent = await send({ type: 'postpone-game', ...game, ...form }, options)
    // If the dialog was closed while the command waited, the arbiter may be typing elsewhere, so the focus stays.
    if (sent.ok && isOpen()) {
      props.onClose()
      onDone?.()
    }
    return sent
  }

  return (
    <FormDialog
      title={gameTitle(t(), props.desk.tournament, board)}
      description={t().postponeEffect}
      onClose={props.onClose}
      onSubmit={save}
    >
      <RadioGroup<Colour | null>
        label={t().postponedBy}
        value={form.by}
        options={[
          { value: 'white', label: asker('white') },
          { value: 'black', label: asker('black') },
          { value: null, label: t().neither },
        ]}
        onChange={(by) => setForm({ by })}
      />
      <TextField
        type="date"
        label={t().agreedDate}
        value={form.agreedDate ?? ''}
        onChange={(day) => setForm({ agreedDate: day || null })}
      />
      <Fold summary={t().otherValue} open={(board.postponed ?? PLAIN_POSTPONEMENT).countsAs !== '1/2-1/2'}>
        <SelectField
          label={t().countsAs}
          value={form.countsAs}
          options={VALUES.map((value) => ({ value, label: formatResult(value) }))}
          onChange={(countsAs) => setForm({ countsAs })}
        />
      </Fold>
    </FormDialog>
  )
}
