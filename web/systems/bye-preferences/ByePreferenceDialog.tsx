import { createEffect, createSignal, type JSX, on, Show, untrack } from 'solid-js'
import { playersText } from '#locales/players'
import { BYE_WISHES, type ByeWish, type Player } from '../../../core/model'
import { useTournament } from '../../api'
import { createPlayerDraft } from '../../players/player-draft'
import { RoundsField } from '../../players/RoundsField'
import { readRounds, writeRounds } from '../../players/round-list'
import { FormDialog, optionsOf, RadioGroup, useText } from '../../ui'

export function ByePreferenceDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const seen = untrack(() => props.player)
  const draft = createPlayerDraft(seen)
  const [wish, setWish] = createSignal<ByeWish | null>(seen.byePreference?.wish ?? null)
  const [typed, setTyped] = createSignal(writeRounds(seen.byePreference?.rounds ?? []))
  const rounds = (): number[] | null => readRounds(typed(), live.tournament().settings.roundCount)

  createEffect(
    on([wish, typed], ([chosen]) => {
      draft.set({ byePreference: chosen && { wish: chosen, rounds: rounds()?.length ? rounds() : null } })
    }),
  )

  return (
    <FormDialog
      title={t().byePreferenceOf({ name: props.player.name })}
      incomplete={wish() !== null && !rounds()}
      onSubmit={draft.save}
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
