import { For, type JSX, Show } from 'solid-js'
import { teamsText } from '#locales/teams'
import { comingMatchesOf, fieldedLeavers } from '../../../core/commands/teams/replace-leaver'
import type { Player } from '../../../core/model'
import type { Desk } from '../../pairings/desk/extension'
import { Button, confirm, Notice, useCommand, useText } from '../../ui'

/** The players who have left and still have a board in matches that have not begun. */
export function FieldedLeavers(props: { desk: Desk }): JSX.Element {
  const t = useText(teamsText)
  const send = useCommand()
  const roundsOf = ({ id }: Player): number[] =>
    comingMatchesOf(props.desk.tournament, id).map(({ round }) => round.number)

  async function replace({ id, name }: Player): Promise<void> {
    const agreed = await confirm({ title: name, body: t().replaceEffect, action: t().replace })
    if (agreed) await send({ type: 'replace-leaver', player: id })
  }

  return (
    <Show when={!props.desk.isArchived}>
      <For each={fieldedLeavers(props.desk.tournament)}>
        {(player) => (
          <Notice
            tone="warning"
            actions={
              <Button size="small" onClick={() => void replace(player)}>
                {t().replace}
              </Button>
            }
          >
            {t().fieldedLeaver({
              name: player.name,
              rounds: roundsOf(player).join(', '),
              count: roundsOf(player).length,
            })}
          </Notice>
        )}
      </For>
    </Show>
  )
}
