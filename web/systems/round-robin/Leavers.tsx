import { createSignal, For, type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import type { Player, PlayerId } from '../../../core/model'
import { leaversWithOpenGames, openGamesOf } from '../../../core/systems/round-robin/forfeit-games'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk } from '../../pairings/desk/extension'
import { Button, Notice, useText } from '../../ui'
import { ForfeitsDialog } from './ForfeitsDialog'

/** The players who have left and whose games still need their forfeits. */
export function Leavers(props: { desk: Desk }): JSX.Element {
  const t = useText(roundRobinText)
  const [forfeiting, setForfeiting] = createSignal<PlayerId>()
  const openGames = ({ id }: Player): number => openGamesOf(props.desk.tournament, id).length
  const leavers = (): Player[] =>
    hasRole(props.desk.role, 'editor') ? leaversWithOpenGames(props.desk.tournament) : []

  return (
    <>
      <For each={leavers()}>
        {(player) => (
          <Notice
            tone="warning"
            actions={
              <Button size="small" onClick={() => setForfeiting(player.id)}>
                {t().forfeits.enter}
              </Button>
            }
          >
            {t().forfeits.leaver({ name: player.name, count: openGames(player) })}
          </Notice>
        )}
      </For>
      <Show when={forfeiting()} keyed>
        {(player) => <ForfeitsDialog desk={props.desk} player={player} onClose={() => setForfeiting(undefined)} />}
      </Show>
    </>
  )
}
