import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { BYE_WISHES, type ByeWish, type Player } from '../../core/tournament/model'
import { type Sent, useTournament } from '../api'
import { editsOf, FormDialog, optionsOf, RadioGroup, type SendOptions, useCommand, useText } from '../ui'
import { RoundsField } from './RoundsField'
import { readRounds, writeRounds } from './round-list'
import { playersText } from './text'

export function ByePreferenceDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const seen = untrack(() => props.player)
  const [wish, setWish] = createSignal<ByeWish | null>(seen.byePreference?.wish ?? null)
  const [typed, setTyped] = createSignal(writeRounds(seen.byePreference?.rounds ?? []))
  const rounds = (): number[] | null => readRounds(typed(), live.tournament().settings.roundCount)

  function save(options: SendOptions): Promise<Sent> {
    const chosen = wish()
    const byePreference = chosen && { wish: chosen, rounds: rounds()?.length ? rounds() : null }
    return send({ type: 'edit-player', player: seen.id, ...editsOf(seen, { byePreference }) }, options)
  }

  return (
    <FormDialog
      title={t().byePreferenceOf(props.player.name)}
      incomplete={wish() !== null && !rounds()}
      onSubmit={save}
      onClose={props.onClose}
    >
      <RadioGroup
        label={t().oddRoundBye}
        options={[{ value: null, label: t().noPreference }, ...optionsOf(BYE_WISHES, t().wishes)]}
        value={wish()}
        onChange={setWish}
      />
      <Show when={wish()}>
        <RoundsField hint={t().emptyForAllRounds} value={typed()} onChange={setTyped} />
      </Show>
    </FormDialog>
  )
}
