import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import { formatResult, type PlayerId } from '../../../core/model'
import { forfeitResult, type OpenGame, openGamesOf } from '../../../core/systems/round-robin/forfeit-games'
import { bothSides } from '../../../core/text/direction'
import { inPairingOrder } from '../../../core/tournament/numbers'
import { nameOf } from '../../../core/tournament/update'
import type { Desk } from '../../pairings/desk/extension'
import { Checkbox, FormDialog, type Option, SelectField, type SendOptions, toast, useCommand, useText } from '../../ui'

export function ForfeitsDialog(props: { desk: Desk; player?: PlayerId; onClose: () => void }): JSX.Element {
  const t = useText(roundRobinText)
  const send = useCommand()
  const [player, setPlayer] = createSignal(untrack(() => props.player ?? null))
  const [spared, setSpared] = createSignal<readonly number[]>([])
  const name = (id: PlayerId | null): string => nameOf(props.desk.tournament, id)

  function games(): OpenGame[] {
    const id = player()
    return id ? openGamesOf(props.desk.tournament, id) : []
  }
  const rounds = (): number[] => games().flatMap(({ round }) => (spared().includes(round.number) ? [] : round.number))

  const options = (): Option<PlayerId | null>[] => [
    { value: null, label: t().forfeits.choose, disabled: true },
    ...inPairingOrder(props.desk.tournament).map(({ id, name }) => ({
      value: id,
      label: name,
      disabled: openGamesOf(props.desk.tournament, id).length === 0,
    })),
  ]

  function label(game: OpenGame): string {
    const result = formatResult(forfeitResult(props.desk.tournament, game))
    const players = bothSides(name(game.board.white), name(game.board.black))
    return `${t().round({ round: game.round.number })}: ${players}, ${result}`
  }

  async function submit(options: SendOptions): Promise<{ ok: boolean }> {
    const id = player()
    if (!id) return { ok: false }
    const done = t().forfeits.done({ name: name(id) })
    const sent = await send({ type: 'forfeit-games', player: id, rounds: rounds() }, options)
    if (sent.ok) toast(done)
    return sent
  }

  return (
    <FormDialog
      title={t().forfeits.title}
      description={t().forfeits.intro}
      onClose={props.onClose}
      onSubmit={submit}
      action={t().forfeits.submit({ count: rounds().length })}
      incomplete={rounds().length === 0}
    >
      <SelectField
        label={t().player}
        value={player()}
        options={options()}
        onChange={(id) => {
          setPlayer(id)
          setSpared([])
        }}
      />
      <Show when={games().length > 0}>
        <fieldset>
          <legend class="field-label">{t().forfeits.games}</legend>
          <div class="stack tight">
            <For each={games()}>
              {(game) => (
                <Checkbox
                  label={label(game)}
                  checked={!spared().includes(game.round.number)}
                  onChange={(ticked) =>
                    setSpared((all) =>
                      ticked ? all.filter((one) => one !== game.round.number) : [...all, game.round.number],
                    )
                  }
                />
              )}
            </For>
          </div>
        </fieldset>
      </Show>
    </FormDialog>
  )
}
