import { format } from 'date-fns'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { resultsText } from '#locales/results'
import { uiText } from '#locales/ui'
import { formatResult, RESULT_CODES, type Result } from '../../../core/model'
import { isPostponed } from '../../../core/tournament/boards'
import { Button, Dialog, SelectField, TextField, useCommand, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import type { GameDialog, Games } from './games'
import { seenOn } from './typed-results'
import { gameTitle, inWords } from './wording'

/** Any result with the day it was played or, in a closed round, the result for the rating report. */
export function ResultDialog(props: { desk: Desk; games: Games; asked: GameDialog }): JSX.Element {
  const [t, ui] = [useText(resultsText), useText(uiText)]
  const send = useCommand()
  const { board, kind, result: proposed, onDone } = untrack(() => props.asked)
  const today = format(new Date(), 'yyyy-MM-dd')
  const agreed = board.postponed?.agreedDate ?? today
  const likelyDay = agreed < today ? agreed : today
  const [result, setResult] = createSignal<Result>(proposed ?? board.ratingResult ?? board.result ?? '1/2-1/2')
  const [day, setDay] = createSignal(board.playedOn ?? (isPostponed(board) ? likelyDay : ''))

  function save(): void {
    const { desk, games } = props
    games.closeDialog()
    if (kind === 'result') return games.record(board, result(), day() || undefined, onDone)
    const game = { round: desk.number, board: board.number, expect: seenOn(board) }
    void send({ type: 'correct-for-rating', ...game, result: result() })
  }

  return (
    <Dialog
      title={gameTitle(t(), props.desk.tournament, board)}
      description={kind === 'rating' ? t().ratingEffect : undefined}
      onClose={() => props.games.closeDialog()}
      onSubmit={save}
      footer={
        <>
          <Button onClick={() => props.games.closeDialog()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary">
            {ui().save}
          </Button>
        </>
      }
    >
      <SelectField
        label={kind === 'rating' ? t().resultForRating : t().result}
        value={result()}
        options={RESULT_CODES.map((value) => ({
          value,
          label: `${formatResult(value)} · ${inWords(t(), props.desk.tournament, board, value)}`,
        }))}
        onChange={setResult}
      />
      <Show when={kind === 'result'}>
        <TextField type="date" label={t().playedOn} hint={t().playedOnHint} value={day()} onChange={setDay} />
      </Show>
    </Dialog>
  )
}
