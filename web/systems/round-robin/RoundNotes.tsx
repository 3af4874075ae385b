import { createSignal, For, type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import type { Player, PlayerId } from '../../../core/model'
import { tableRoundOf } from '../../../core/systems/berger/tables'
import { openGamesOf } from '../../../core/systems/round-robin/forfeit-games'
import { hasRole } from '../../../core/tournament/decision'
import { hasLeft } from '../../../core/tournament/seating'
import type { Desk } from '../../pairings/desk/extension'
import { Button, Notice, useText } from '../../ui'
import { ForfeitsDialog } from './ForfeitsDialog'

/** Above the boards: where a swapped round came from, and leavers whose games still need their forfeits. */
export function RoundNotes(props: { desk: Desk }): JSX.Element {
  const t = useText(roundRobinText)
  const [forfeiting, setForfeiting] = createSignal<PlayerId>()
  const openGames = ({ id }: Player): number => openGamesOf(props.desk.tournament, id).length
  const tableRound = (): number => (props.desk.round ? tableRoundOf(props.desk.round) : props.desk.number)

  function leavers(): Player[] {
    const { tournament, role } = props.desk
    if (tournament.settings.system !== 'round-robin' || !hasRole(role, 'editor')) return []
    return tournament.players.filter((player) => hasLeft(player) && openGames(player) > 0)
  }

  return (
    <>
      <Show when={tableRound() !== props.desk.number}>
        <p class="muted small">{t().fromTableRound({ round: tableRound() })}</p>
      </Show>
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
