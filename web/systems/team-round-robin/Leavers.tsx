import { For, type JSX } from 'solid-js'
import { teamsText } from '#locales/teams'
import type { Team } from '../../../core/model'
import { leaversWithOpenMatches, openMatchesOf } from '../../../core/systems/team-round-robin/forfeit-matches'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk } from '../../pairings/desk/extension'
import { Button, confirm, Notice, useCommand, useText } from '../../ui'

/** The teams that have left a round robin and whose matches still need their forfeits. */
export function Leavers(props: { desk: Desk }): JSX.Element {
  const t = useText(teamsText)
  const send = useCommand()
  const openMatches = ({ id }: Team): number => openMatchesOf(props.desk.tournament, id).length
  function leavers(): Team[] {
    const { tournament, role, round } = props.desk
    return round && hasRole(role, 'editor') ? leaversWithOpenMatches(tournament) : []
  }

  async function forfeit({ id, name }: Team): Promise<void> {
    const agreed = await confirm({ title: name, body: t().forfeitsEffect, action: t().enterForfeits })
    if (agreed) await send({ type: 'forfeit-matches', team: id })
  }

  return (
    <For each={leavers()}>
      {(team) => (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={() => void forfeit(team)}>
              {t().enterForfeits}
            </Button>
          }
        >
          {t().leaver({ team: team.name, count: openMatches(team) })}
        </Notice>
      )}
    </For>
  )
}
