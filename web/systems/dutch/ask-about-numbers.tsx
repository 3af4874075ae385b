import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { dutchText } from '#locales/dutch'
import { pairingsText } from '#locales/pairings'
import type { OutOfPlace } from '../../../core/facts/details'
import { hasRating } from '../../../core/standings/scores/participant'
import { confirm, RadioGroup, useText } from '../../ui'

function OutOfPlaceTable(props: { players: readonly OutOfPlace[] }): JSX.Element {
  const t = useText(dutchText)
  const rated = createMemo(() => props.players.some(hasRating))
  return (
    <div class="table-frame scrolls">
      <table class="table">
        <thead>
          <tr>
            <th>{t().numbers.player}</th>
            <Show when={rated()}>
              <th class="numeric">{t().numbers.rating}</th>
            </Show>
            <th class="numeric">{t().numbers.number}</th>
            <th class="numeric">{t().numbers.rightful}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.players}>
            {(player) => (
              <tr>
                <td class="names">
                  {player.name}
                  <p class="muted small">{t().numbers.causes[player.cause]}</p>
                </td>
                <Show when={rated()}>
                  <td class="numeric">{player.rating ?? '–'}</td>
                </Show>
                <td class="numeric">{player.number}</td>
                <td class="numeric">{player.rightfulNumber}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}

/** Null when the arbiter backs out. */
export async function askAboutNumbers(players: readonly OutOfPlace[]): Promise<'renumber' | 'keep' | null> {
  const [t, words] = [useText(dutchText), useText(pairingsText)]
  const [choice, setChoice] = createSignal<'renumber' | 'keep'>('renumber')
  const confirmed = await confirm({
    title: t().numbers.title,
    wide: true,
    action: words().pair,
    body: () => (
      <>
        <p class="muted">{t().numbers.explained}</p>
        <RadioGroup
          label={t().numbers.question}
          value={choice()}
          options={[
            { value: 'renumber' as const, label: t().numbers.renumber },
            { value: 'keep' as const, label: t().numbers.keep, hint: t().numbers.keepHint },
          ]}
          onChange={setChoice}
        />
        <OutOfPlaceTable players={players} />
      </>
    ),
  })
  return confirmed && untrack(choice)
}
