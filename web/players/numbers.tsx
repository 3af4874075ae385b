import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import type { Player, PlayerId, Tournament } from '../../core/model'
import { whyNumbersAreFinal } from '../../core/systems/dutch/commands'
import { playersOutOfPlace } from '../../core/systems/dutch/out-of-place'
import { strengthOf } from '../../core/tournament/initial-order'
import { inPairingOrder, numbered } from '../../core/tournament/numbers'
import { useTournament } from '../api'
import { Button, FormDialog, Notice, SelectField, useCommand, useText } from '../ui'

/** Those with whom a player could exchange pairing numbers now. */
export function equalsOf(tournament: Tournament, player: Player): Player[] {
  if (whyNumbersAreFinal(tournament)) return []
  const strength = strengthOf(player, tournament.settings)
  return inPairingOrder(numbered(tournament)).filter(
    (other) => other.id !== player.id && strengthOf(other, tournament.settings) === strength,
  )
}

export function ExchangeDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const equals = createMemo(() => equalsOf(live.tournament(), props.player))
  const [chosen, setChosen] = createSignal<PlayerId>()
  const other = (): PlayerId => chosen() ?? equals()[0]?.id ?? props.player.id
  return (
    <FormDialog
      title={t().exchangeOf({ name: props.player.name })}
      description={t().exchangeHelp}
      action={t().exchangeAction}
      onSubmit={(options) => send({ type: 'exchange-numbers', players: [props.player.id, other()] }, options)}
      onClose={props.onClose}
    >
      <SelectField
        label={t().exchangeWith}
        options={equals().map(({ id, name, pairingNumber }) => ({ value: id, label: `${pairingNumber}. ${name}` }))}
        value={other()}
        onChange={setChosen}
      />
    </FormDialog>
  )
}

/** Shows only while numbers do not follow the ratings and can still change. */
export function RenumberNotice(): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const [asking, setAsking] = createSignal(false)
  const moves = createMemo(() => (whyNumbersAreFinal(live.tournament()) ? [] : playersOutOfPlace(live.tournament())))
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
                  <th>{t().fields.name}</th>
                  <th class="numeric">{t().rating}</th>
                  <th class="numeric">{t().number}</th>
                </tr>
              </thead>
              <tbody>
                <For each={moves()}>
                  {(move) => (
                    <tr>
                      <th scope="row">{move.name}</th>
                      <td class="numeric">{move.rating}</td>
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
