import { createSignal, For, type JSX, onMount, Show } from 'solid-js'
import { formatResult } from '../../core/tournament/model'
import { type ApiError, describeFailure, type KeptResult, useTournament } from '../api'
import { Button, Notice, toast, useLanguage, useText, withConfirmation } from '../ui'
import { leftOverText } from './left-over-text'

interface Refused {
  readonly command: KeptResult['command']
  readonly error: ApiError
}

/** Sends the results that an earlier page left unsent, and names each one that is refused. */
export function LeftOverResults(): JSX.Element {
  const live = useTournament()
  const [t, language] = [useText(leftOverText), useLanguage()]
  const [refused, setRefused] = createSignal<readonly Refused[]>([])

  async function send({ command, key }: KeptResult): Promise<boolean> {
    const answer = await withConfirmation(
      (confirm) => (confirm.length > 0 ? live.send({ ...command, confirm }) : live.send(command, key)),
      { title: t().board(command.round, command.board), onRefusal: () => {} },
    )
    if (!answer.ok) setRefused((others) => [...others, { command, error: answer.error }])
    return answer.ok
  }

  async function sendAll(): Promise<void> {
    const saved = (await Promise.all(live.takeLeftOver().map(send))).filter(Boolean).length
    if (saved > 0) toast(t().saved(saved))
  }
  onMount(sendAll)

  return (
    <Show when={refused().length > 0}>
      <Notice tone="danger" title={t().refused} actions={<Button onClick={() => setRefused([])}>{t().dismiss}</Button>}>
        <For each={refused()}>
          {({ command, error }) => (
            <p>
              {t().board(command.round, command.board)}: {command.result ? formatResult(command.result) : t().cleared}.{' '}
              {describeFailure(error, language())}
            </p>
          )}
        </For>
      </Notice>
    </Show>
  )
}
