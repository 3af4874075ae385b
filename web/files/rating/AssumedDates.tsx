import './check.css'
import { createSignal, For, type JSX } from 'solid-js'
import { reportCheckText } from '#locales/report-check'
import { useTournament } from '../../api'
import { Button, Notice, TextField, useCommand, useText } from '../../ui'
import { nextOnEnter, useSaveBeforeSending } from './typing'

/** The dates that nobody has confirmed, to correct or confirm. */
export function AssumedDates(props: { rounds: readonly number[] }): JSX.Element {
  const t = useText(reportCheckText)
  const live = useTournament()
  const send = useCommand()
  const [typed, setTyped] = createSignal<Record<number, string>>({})
  const dateOf = (round: number): string => typed()[round] ?? live.tournament().settings.schedule[round - 1]?.date ?? ''
  let part: HTMLFieldSetElement | undefined

  async function confirmDates(rounds: readonly number[]): Promise<boolean> {
    if (rounds.length === 0) return true
    const fields = [...(part?.querySelectorAll('input') ?? [])]
    if (!rounds.every((round) => fields[props.rounds.indexOf(round)]?.reportValidity())) return false
    const dates = rounds.map((round) => ({ round, date: dateOf(round) }))
    return (await send({ type: 'confirm-round-dates', dates })).ok
  }

  useSaveBeforeSending(() => confirmDates(props.rounds.filter((round) => round in typed())))

  return (
    <fieldset ref={part} class="report-part stack tight" onKeyDown={nextOnEnter}>
      <Notice tone="warning" title={t().dates.title({ count: props.rounds.length })}>
        {t().dates.help}
      </Notice>
      <div class="fields report-dates">
        <For each={props.rounds}>
          {(round) => (
            <TextField
              type="date"
              required
              min="1900-01-01"
              max="9999-12-31"
              label={t().dates.round({ round })}
              value={dateOf(round)}
              onChange={(date) => setTyped({ ...typed(), [round]: date })}
            />
          )}
        </For>
      </div>
      <div>
        <Button onClick={() => confirmDates(props.rounds)}>{t().dates.confirm({ count: props.rounds.length })}</Button>
      </div>
    </fieldset>
  )
}
