import { type JSX, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { type Board, type Colour, formatResult, type Postponement } from '../../../core/tournament/model'
import { PLAIN_POSTPONEMENT } from '../../../core/tournament/results/postponed'
import { nameOf } from '../../../core/tournament/update'
import { Button, Dialog, Fold, RadioGroup, SelectField, TextField, uiText, useCommand, useText } from '../../ui'
import type { Desk } from '../extension'
import { seenOn } from './entry'
import { text } from './text'
import { gameTitle } from './wording'

const VALUES: readonly Postponement['countsAs'][] = ['1/2-1/2', '1-0', '0-1', '1/2-0', '0-1/2', '0-0']

export function PostponeDialog(props: { desk: Desk; board: Board; onClose: () => void }): JSX.Element {
  const [t, ui] = [useText(text), useText(uiText)]
  const send = useCommand()
  const board = untrack(() => props.board)
  const [form, setForm] = createStore({ ...(board.postponed ?? PLAIN_POSTPONEMENT) })
  const asker = (colour: Colour): string => nameOf(props.desk.tournament, board[colour])

  async function save(): Promise<void> {
    const game = { round: props.desk.number, board: board.number, expect: seenOn(board) }
    if ((await send({ type: 'postpone-game', ...game, ...form })).ok) props.onClose()
  }

  return (
    <Dialog
      title={gameTitle(t(), props.desk.tournament, board)}
      description={t().postponeEffect}
      onClose={props.onClose}
      onSubmit={save}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary">
            {ui().save}
          </Button>
        </>
      }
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
    </Dialog>
  )
}
