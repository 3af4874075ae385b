import { createSignal, type JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { uiText } from '#locales/ui'
import { useTournament } from '../api'
import { download } from '../downloads/download'
import { Button, Checkbox, Dialog, NumberField, SelectField, useText } from '../ui'

export function PgnDialog(props: { round: number; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const ui = useText(uiText)
  const live = useTournament()
  const [chosen, setRound] = createSignal<number | null>()
  const [from, setFrom] = createSignal<number | null>(null)
  const [to, setTo] = createSignal<number | null>(null)
  const [boardNumbers, setBoardNumbers] = createSignal(true)
  const round = (): number | null => (chosen() === null ? null : (chosen() ?? props.round))
  const rounds = (): { value: number | null; label: string }[] => [
    { value: null, label: t().pgn.allRounds },
    ...live.tournament().rounds.map(({ number }) => ({ value: number, label: t().round({ round: number }) })),
  ]

  function save(): void {
    const range = { round: round() ?? undefined, fromBoard: from() ?? undefined, toBoard: to() ?? undefined }
    void download(live.tournament(), { format: 'pgn', ...range, boardNumbers: boardNumbers() })
    props.onClose()
  }

  return (
    <Dialog
      title={t().pgn.title}
      description={t().pgn.help}
      onSubmit={save}
      onClose={props.onClose}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary">
            {t().download}
          </Button>
        </>
      }
    >
      <div class="fields short">
        <SelectField label={t().importing.rounds} value={round()} options={rounds()} onChange={setRound} />
        <NumberField label={t().pgn.fromBoard} min={1} value={from()} onChange={setFrom} />
        <NumberField label={t().pgn.toBoard} min={from() ?? 1} value={to()} onChange={setTo} />
      </div>
      <Checkbox label={t().pgn.boardNumbers} checked={boardNumbers()} onChange={setBoardNumbers} />
    </Dialog>
  )
}
