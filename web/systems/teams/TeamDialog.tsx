import Plus from 'lucide-solid/icons/plus'
import { createSignal, Index, type JSX, Show, untrack } from 'solid-js'
import { teamsText } from '#locales/teams'
import { rosterIsLocked } from '../../../core/commands/settings/locks'
import type { PlayerId, Team } from '../../../core/model'
import { teamOf } from '../../../core/tournament/teams'
import { type Sent, useTournament } from '../../api'
import { useEntering } from '../../disclosure'
import { Button, createDraft, FormDialog, Notice, NumberField, TextField, useText } from '../../ui'
import { RosterEditor } from './RosterEditor'

interface Newcomer {
  name: string
  fideRating: number | null
}

const blanks = (count: number): Newcomer[] => Array.from({ length: count }, () => ({ name: '', fideRating: null }))

/** Enters a team, or changes one. */
export function TeamDialog(props: { team?: Team; onClose: () => void }): JSX.Element {
  const t = useText(teamsText)
  const send = useEntering()
  const live = useTournament()
  const tournament = untrack(live.tournament)
  const seen = untrack(() => props.team)
  const isLocked = seen !== undefined && rosterIsLocked(tournament, seen)
  const [newcomers, setNewcomers] = createSignal(blanks(seen ? 0 : tournament.settings.team.boards))

  const change = (index: number, changes: Partial<Newcomer>): void =>
    void setNewcomers((all) => all.map((one, at) => (at === index ? { ...one, ...changes } : one)))

  function saved(): Pick<Team, 'name' | 'shortName' | 'roster'> {
    const { name = '', shortName = '', roster = [] } = (seen && teamOf(live.tournament(), seen.id)) ?? seen ?? {}
    return { name, shortName, roster }
  }

  const draft = createDraft(saved, ({ changes, expect }, options): Promise<Sent> => {
    const players = newcomers().filter((player) => player.name.trim() !== '')
    if (seen) return send({ type: 'edit-team', team: seen.id, ...changes, newPlayers: players, expect }, options)
    return send(
      { type: 'add-teams', teams: [{ name: changes.name ?? '', shortName: changes.shortName, players }] },
      options,
    )
  })
  const roster = (): readonly PlayerId[] => draft.value().roster

  return (
    <FormDialog
      title={seen?.name ?? t().add}
      action={seen ? undefined : t().add}
      onSubmit={draft.save}
      onClose={props.onClose}
    >
      <div class="team-entry">
        <TextField
          label={t().name}
          required
          maxLength={80}
          value={draft.value().name}
          onChange={(name) => draft.set({ name })}
        />
        <TextField
          label={t().shortName}
          maxLength={5}
          value={draft.value().shortName}
          onChange={(shortName) => draft.set({ shortName })}
        />
      </div>
      <Show when={!isLocked} fallback={<Notice>{t().rosterLocked}</Notice>}>
        <fieldset class="stack tight">
          <legend class="field-label">{t().roster}</legend>
          <Show when={seen}>
            {(team) => (
              <RosterEditor team={team()} roster={roster()} onChange={(changed) => draft.set({ roster: changed })} />
            )}
          </Show>
          <Index each={newcomers()}>
            {(player, index) => (
              <div class="team-entry">
                <TextField
                  hideLabel
                  label={t().playerName({ place: roster().length + index + 1 })}
                  placeholder={t().playerName({ place: roster().length + index + 1 })}
                  required={player().fideRating !== null}
                  maxLength={100}
                  value={player().name}
                  onChange={(typed) => change(index, { name: typed })}
                />
                <NumberField
                  hideLabel
                  label={t().playerRating({ place: roster().length + index + 1 })}
                  placeholder={t().rating}
                  min={1}
                  max={9_999}
                  value={player().fideRating}
                  onChange={(fideRating) => change(index, { fideRating })}
                />
              </div>
            )}
          </Index>
          <div>
            <Button size="small" icon={Plus} onClick={() => setNewcomers((all) => [...all, ...blanks(1)])}>
              {t().anotherPlayer}
            </Button>
          </div>
        </fieldset>
      </Show>
    </FormDialog>
  )
}
