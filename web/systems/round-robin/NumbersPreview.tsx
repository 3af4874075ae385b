import { For, type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import type { Settings } from '../../../core/model'
import type { NumberingMethod } from '../../../core/systems/round-robin/starting-numbers'
import { tournamentRating } from '../../../core/tournament/ratings'
import { NumberField, useText } from '../../ui'
import type { NumbersChoice } from './numbers-choice'

/** Each player's number under every method, with the chosen one marked. */
export function NumbersPreview(props: { choice: NumbersChoice; settings: Settings }): JSX.Element {
  const t = useText(roundRobinText)
  const chosen = (method: NumberingMethod): boolean => method === props.choice.state.method
  const columns = (): NumberingMethod[] => props.choice.methods().filter((one) => one !== 'hand' || chosen(one))
  const look = (method: NumberingMethod): string => (chosen(method) ? 'numeric robin-chosen' : 'numeric muted')
  return (
    <div class="table-frame">
      <table class="table robin-numbers" aria-label={t().numbers.title}>
        <thead>
          <tr>
            <th>{t().player}</th>
            <For each={columns()}>{(method) => <th class={look(method)}>{t().numbers.columns[method]}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.choice.rows()}>
            {(player) => (
              <tr>
                <th scope="row">
                  {player.name} <span class="muted small">{tournamentRating(player, props.settings.rating)}</span>
                </th>
                <For each={columns()}>
                  {(method) => (
                    <td class={look(method)}>
                      <Show when={method === 'hand'} fallback={props.choice.numberBy(method, player) ?? '–'}>
                        <NumberField
                          hideLabel
                          label={t().numbers.numberOf({ name: player.name })}
                          min={1}
                          max={props.choice.rows().length}
                          value={props.choice.numberBy(method, player)}
                          onChange={(number) => props.choice.type(player.id, number)}
                        />
                      </Show>
                    </td>
                  )}
                </For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}
