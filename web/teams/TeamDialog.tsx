import Plus from 'lucide-solid/icons/plus'
import { createSignal, Index, type JSX, Show, untrack } from 'solid-js'
import { inFideMode } from '../../core/tournament/fide-mode'
import type { PlayerId, Team } from '../../core/tournament/model'
import { rosterIsLocked } from '../../core/tournament/settings/locks'
import { teamOf } from '../../core/tournament/teams/teams'
import { type Sent, useTournament } from '../api'
import { Button, FormDialog, Notice, NumberField, type SendOptions, TextField, useCommand, useText } from '../ui'
import { RosterEditor } from './RosterEditor'
import { teamsText } from './text'

interface Newcomer {
  name: string
  fideRating: number | null
}

const blanks = (count: number): Newcomer[] => Array.from({ length: count }, () => ({ name: '', fideRating: null }))

/** Enters a team, or changes one. */
export function TeamDialog(props: { team?: Team; onClose: () => void }): JSX.Element {
  const t = useText(teamsText)
  const send = useCommand()
  const live = useTournament()
  const tournament = untrack(live.tournament)
  const seen = untrack(() => props.team)
  const isLocked = seen !== undefined && inFideMode(tournament) && rosterIsLocked(tournament, seen)
  const [name, setName] = createSignal(seen?.name ?? '')
  const [shortName, setShortName] = createSignal(seen?.shortName ?? '')
  const [roster, setRoster] = createSignal<readonly PlayerId[]>(seen?.roster ?? [])
  const [newcomers, setNewcomers] = createSignal(blanks(seen ? 0 : tournament.settings.team.boards))

  const change = (index: number, changes: Partial<Newcomer>): void =>
    void setNewcomers((all) => all.map((one, at) => (at === index ? { ...one, ...changes } : one)))

  /** The team as the sender has been told it is. After a refusal, saving again overrules the other change. */
  let known = seen

  async function save(options: SendOptions): Promise<Sent> {
    const names = { name: name(), shortName: shortName() }
    const players = newcomers().filter((player) => player.name.trim() !== '')
    if (!seen) return send({ type: 'add-teams', teams: [{ ...names, players }] }, options)
    // Only what was touched is sent, so that someone else's change to the rest stands.
    const changes = {
      ...(name() !== seen.name && { name: name() }),
      ...(shortName() !== seen.shortName && { shortName: shortName() }),
      ...(roster() !== seen.roster && { roster: roster() }),
    }
    const expect = known && { name: known.name, shortName: known.shortName, roster: known.roster }
    const sent = await send({ type: 'edit-team', team: seen.id, ...changes, newPlayers: players, expect }, options)
    known = teamOf(live.tournament(), seen.id)
    return sent
  }

  return (
    <FormDialog
      title={seen?.name ?? t().add}
      action={seen ? undefined : t().add}
      onSubmit={save}
      onClose={props.onClose}
    >
      <div class="team-entry">
        <TextField label={t().name} required maxLength={80} value={name()} onChange={setName} />
        <TextField label={t().shortName} maxLength={5} value={shortName()} onChange={setShortName} />
      </div>
      <Show when={!isLocked} fallback={<Notice>{t().rosterLocked}</Notice>}>
        <fieldset class="stack tight">
          <legend class="field-label">{t().roster}</legend>
          <Show when={seen}>{(team) => <RosterEditor team={team()} roster={roster()} onChange={setRoster} />}</Show>
          <Index each={newcomers()}>
            {(player, index) => (
              <div class="team-entry">
                <TextField
                  hideLabel
                  label={t().playerName(roster().length + index + 1)}
                  placeholder={t().playerName(roster().length + index + 1)}
                  required={player().fideRating !== null}
                  maxLength={100}
                  value={player().name}
                  onChange={(typed) => change(index, { name: typed })}
                />
                <NumberField
                  hideLabel
                  label={t().playerRating(roster().length + index + 1)}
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
