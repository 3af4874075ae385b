import { For, type JSX } from 'solid-js'
import type { PlayerDetails, Settings } from '../../core/model'
import { conditionsLine, describeUnmet } from '../../core/text/conditions'
import { isUnknown, unmetConditions } from '../../core/tournament/conditions'
import { Badge, useLanguage } from '../ui'

/** Why a player does not meet a tournament's conditions, or is not known to. */
export function FitBadges(props: { player: PlayerDetails; settings: Settings }): JSX.Element {
  const language = useLanguage()
  return (
    <For each={unmetConditions(props.player, props.settings.conditions, props.settings)}>
      {(unmet) => (
        <Badge tone={isUnknown(unmet) ? 'warning' : 'danger'} title={conditionsLine(props.settings, language())}>
          {describeUnmet(unmet, language())}
        </Badge>
      )}
    </For>
  )
}
