import { For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { Missing } from '../../core/formats/import/leavers'
import type { Tournament } from '../../core/model'
import { hasFixedSchedule, isTeamEvent } from '../../core/systems/traits'
import { Checkbox, useText } from '../ui'

interface LeaverChoiceProps {
  tournament: Tournament
  missing: readonly Missing[]
  /** The numbers of those to withdraw. */
  chosen: readonly number[]
  onChange: (chosen: readonly number[]) => void
}

/** A Swiss can have dozens of absentees and takes one tick. In a round robin each leaver can change the standings. */
export function LeaverChoice(props: LeaverChoiceProps): JSX.Element {
  const t = useText(filesText)
  const without = (number: number): number[] => props.chosen.filter((other) => other !== number)
  function withdrawAll(): string {
    const { withdraw, withdrawTeams } = t().importing
    const { settings, rounds } = props.tournament
    return (isTeamEvent(settings) ? withdrawTeams : withdraw)({ count: props.missing.length, round: rounds.length })
  }
  return (
    <Show
      when={hasFixedSchedule(props.tournament.settings)}
      fallback={
        <Checkbox
          label={withdrawAll()}
          checked={props.chosen.length > 0}
          onChange={(all) => props.onChange(all ? props.missing.map(({ number }) => number) : [])}
        />
      }
    >
      <div class="stack tight">
        <For each={props.missing}>
          {({ name, number, round }) => (
            <Checkbox
              label={t().importing.withdrawOne({ name, round })}
              checked={props.chosen.includes(number)}
              onChange={(ticked) => props.onChange(ticked ? [...props.chosen, number] : without(number))}
            />
          )}
        </For>
      </div>
    </Show>
  )
}
