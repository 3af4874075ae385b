import Plus from 'lucide-solid/icons/plus'
import X from 'lucide-solid/icons/x'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import type { PlayerId } from '../../core/model'
import { nameOf } from '../../core/tournament/update'
import { useTournament } from '../api'
import { Button, TextField, useText } from '../ui'
import { findByName } from './find'

const MOST_OFFERED = 8

interface PlayerPickerProps {
  label: string
  value: readonly PlayerId[]
  onChange: (players: PlayerId[]) => void
}

/** Picks players by typing part of a name. Enter takes the first match. */
export function PlayerPicker(props: PlayerPickerProps): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const [query, setQuery] = createSignal('')
  let input: HTMLInputElement | undefined

  const offered = createMemo(() => {
    if (!query().trim()) return []
    const players = findByName(live.tournament().players, query()).filter(({ id }) => !props.value.includes(id))
    return players.slice(0, MOST_OFFERED)
  })

  function change(players: PlayerId[]): void {
    props.onChange(players)
    setQuery('')
    input?.focus()
  }

  function takeFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !query()) return
    event.preventDefault()
    const [first] = offered()
    if (first) change([...props.value, first.id])
  }

  return (
    <div class="stack tight">
      <TextField
        ref={input}
        label={props.label}
        placeholder={t().typeAName}
        value={query()}
        onChange={setQuery}
        onKeyDown={takeFirst}
      />
      <Show when={query() || props.value.length > 0}>
        <div class="row">
          <For each={props.value}>
            {(id) => (
              <Button
                size="small"
                aria-pressed="true"
                onClick={() => change(props.value.filter((other) => other !== id))}
              >
                {nameOf(live.tournament(), id)}
                <X />
              </Button>
            )}
          </For>
          <For each={offered()} fallback={query() && <span class="muted small">{t().noMatch}</span>}>
            {(player) => (
              <Button size="small" icon={Plus} onClick={() => change([...props.value, player.id])}>
                {player.name}
              </Button>
            )}
          </For>
        </div>
      </Show>
    </div>
  )
}
