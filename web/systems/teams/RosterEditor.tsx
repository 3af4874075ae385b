import ArrowDown from 'lucide-solid/icons/arrow-down'
import ArrowUp from 'lucide-solid/icons/arrow-up'
import X from 'lucide-solid/icons/x'
import { For, type JSX, Show } from 'solid-js'
import { teamsText } from '#locales/teams'
import type { Player, PlayerId, Team } from '../../../core/model'
import { playersWithoutTeam, withTeam } from '../../../core/tournament/teams'
import { nameOf } from '../../../core/tournament/update'
import { useTournament } from '../../api'
import { IconButton, SelectField, useText } from '../../ui'

interface RosterEditorProps {
  team: Team
  roster: readonly PlayerId[]
  onChange: (roster: readonly PlayerId[]) => void
}

export function RosterEditor(props: RosterEditorProps): JSX.Element {
  const t = useText(teamsText)
  const live = useTournament()
  const name = (id: PlayerId): string => nameOf(live.tournament(), id)
  const without = (id: PlayerId): PlayerId[] => props.roster.filter((other) => other !== id)

  /** Moving a row takes the focus from its button, so it is given back. */
  function move(id: PlayerId, to: number, { currentTarget }: MouseEvent): void {
    props.onChange(without(id).toSpliced(Math.max(0, to), 0, id))
    if (currentTarget instanceof HTMLElement) currentTarget.focus()
  }

  /** Counts the roster as it is being edited, so that a player who was just taken off can be put back. */
  const freePlayers = (): Player[] =>
    playersWithoutTeam(withTeam(live.tournament(), { ...props.team, roster: props.roster }))

  return (
    <>
      <ol class="team-roster editable">
        <For each={props.roster}>
          {(id, index) => (
            <li>
              <span class="muted small">{index() + 1}</span>
              <span>{name(id)}</span>
              <span>
                <IconButton
                  size="small"
                  icon={ArrowUp}
                  label={t().moveUp({ name: name(id) })}
                  onClick={(event) => move(id, index() - 1, event)}
                />
                <IconButton
                  size="small"
                  icon={ArrowDown}
                  label={t().moveDown({ name: name(id) })}
                  onClick={(event) => move(id, index() + 1, event)}
                />
                <IconButton
                  size="small"
                  icon={X}
                  label={t().takeOff({ name: name(id) })}
                  onClick={() => props.onChange(without(id))}
                />
              </span>
            </li>
          )}
        </For>
      </ol>
      <Show when={freePlayers().length > 0}>
        <SelectField<PlayerId | null>
          hideLabel
          label={t().addEntered}
          value={null}
          options={[
            { value: null, label: t().addEntered },
            ...freePlayers().map(({ id, name: label }) => ({ value: id, label })),
          ]}
          onChange={(id) => id && props.onChange([...props.roster, id])}
        />
      </Show>
    </>
  )
}
