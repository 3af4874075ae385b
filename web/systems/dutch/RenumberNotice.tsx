import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { dutchText } from '#locales/dutch'
import { playersText } from '#locales/players'
import { hasRating } from '../../../core/standings/scores/participant'
import { playersToRenumber } from '../../../core/systems/dutch/commands'
import { useTournament } from '../../api'
import { Button, FormDialog, Notice, useCommand, useText } from '../../ui'

/** Shows only while numbers do not follow the ratings and can still change. */
export function RenumberNotice(): JSX.Element {
  const [t, words] = [useText(dutchText), useText(playersText)]
  const live = useTournament()
  const send = useCommand()
  const [asking, setAsking] = createSignal(false)
  const moves = createMemo(() => playersToRenumber(live.tournament()))
  const rated = createMemo(() => moves().some(hasRating))
  return (
    <>
      <Show when={moves().length > 0}>
        <Notice
          actions={
            <Button size="small" onClick={() => setAsking(true)}>
              {t().renumber}…
            </Button>
          }
        >
          {t().outOfPlace({ count: moves().length })}
        </Notice>
      </Show>
      <Show when={asking()}>
        <FormDialog
          title={t().renumber}
          description={t().renumberHelp}
          action={t().renumberAction}
          onSubmit={(options) => send({ type: 'renumber' }, options)}
          onClose={() => setAsking(false)}
        >
          <div class="table-frame">
            <table class="table">
              <thead>
                <tr>
                  <th>{words().fields.name}</th>
                  <Show when={rated()}>
                    <th class="numeric">{words().rating}</th>
                  </Show>
                  <th class="numeric">{words().number}</th>
                </tr>
              </thead>
              <tbody>
                <For each={moves()}>
                  {(move) => (
                    <tr>
                      <th scope="row">{move.name}</th>
                      <Show when={rated()}>
                        <td class="numeric">{move.rating}</td>
                      </Show>
                      <td class="numeric slim">
                        {move.number} → {move.rightfulNumber}
                      </td>
                    </tr>
                  )}
                </For>
              </tbody>
            </table>
          </div>
        </FormDialog>
      </Show>
    </>
  )
}
