import { type JSX, Show } from 'solid-js'
import type { Player } from '../../../core/model'
import { useVisit } from '../visit'

export function PlayerName(props: { player: Player | null; titled?: boolean }): JSX.Element {
  const { links, text } = useVisit()
  return (
    <Show when={props.player} keyed fallback={<span class="muted">{text.noOpponent}</span>}>
      {(player) => (
        <a class="name" href={links.player(player.id)}>
          {props.titled && player.title && (
            <>
              <b>{player.title}</b>{' '}
            </>
          )}
          {player.name}
        </a>
      )}
    </Show>
  )
}
