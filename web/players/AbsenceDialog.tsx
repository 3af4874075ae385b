import X from 'lucide-solid/icons/x'
import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { playersText } from '#locales/players'
import type { Absence, Player } from '../../core/model'
import { traitsOf } from '../../core/systems/traits'
import { absencesOf, canTakeBack } from '../../core/tournament/attendance'
import { type Sent, useTournament } from '../api'
import { Checkbox, FormDialog, IconButton, optionsOf, RadioGroup, type SendOptions, useCommand, useText } from '../ui'
import { RoundsField } from './RoundsField'
import { readRounds } from './round-list'

function AbsenceList(props: { player: Player }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const absences = (): Absence[] => absencesOf(live.tournament(), props.player)
  return (
    <Show when={absences().length > 0}>
      <div>
        <h3 class="field-label">{t().absencesSoFar}</h3>
        <ul class="item-list">
          <For each={absences()}>
            {(absence) => (
              <li>
                <span>
                  {t().round({ round: absence.round })}: {t().absences[absence.kind]}
                </span>
                <Show when={canTakeBack(live.tournament(), absence)}>
                  <IconButton
                    icon={X}
                    size="small"
                    label={t().takeBack({ round: absence.round })}
                    onClick={() =>
                      send({ type: 'set-absence', player: props.player.id, rounds: [absence.round], kind: null })
                    }
                  />
                </Show>
              </li>
            )}
          </For>
        </ul>
      </div>
    </Show>
  )
}

export function AbsenceDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const { settings } = untrack(live.tournament)
  const kinds = traitsOf(settings).absences
  const [kind, setKind] = createSignal(kinds[0])
  // No round is chosen beforehand, since a tap on another one would then book both.
  const [typed, setTyped] = createSignal('')
  const [openEnded, setOpenEnded] = createSignal(false)
  const rounds = (): number[] => readRounds(typed(), live.tournament().settings.roundCount) ?? []

  function save(options: SendOptions): Promise<Sent> {
    const player = props.player.id
    if (openEnded()) return send({ type: 'set-status', player, status: 'away' }, options)
    return send({ type: 'set-absence', player, rounds: rounds(), kind: kind() }, options)
  }

  return (
    <FormDialog
      title={t().absencesOf({ name: props.player.name })}
      incomplete={!openEnded() && rounds().length === 0}
      onSubmit={save}
      onClose={props.onClose}
    >
      <fieldset class="stack" disabled={openEnded()}>
        <RoundsField value={typed()} onChange={setTyped} />
        <RadioGroup label={t().countsAs} options={optionsOf(kinds, t().absences)} value={kind()} onChange={setKind} />
      </fieldset>
      <Show when={props.player.status === 'active'}>
        <Checkbox label={t().untilNotice} hint={t().untilNoticeHint} checked={openEnded()} onChange={setOpenEnded} />
      </Show>
      <AbsenceList player={props.player} />
    </FormDialog>
  )
}
