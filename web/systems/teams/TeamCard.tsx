import Ellipsis from 'lucide-solid/icons/ellipsis'
import { For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import { teamsText } from '#locales/teams'
import type { Player, PlayerId, Settings, Team } from '../../../core/model'
import { tournamentRating } from '../../../core/tournament/ratings'
import { rosterOf } from '../../../core/tournament/teams'
import { useTournament } from '../../api'
import { Badge, Menu, type MenuGroup, useText } from '../../ui'

interface TeamCardProps {
  team: Team
  number: number
  rating: number | undefined
  players: ReadonlyMap<PlayerId, Player>
  menu: readonly MenuGroup[] | undefined
}

export function TeamCard(props: TeamCardProps): JSX.Element {
  const t = useText(teamsText)
  const words = useText(playersText)
  const live = useTournament()
  const settings = (): Settings => live.tournament().settings
  return (
    <li class="team-card">
      <div class="team-heading">
        <span class="team-number">{props.number}</span>
        <h3>{props.team.name}</h3>
        <Show when={props.team.roster.length > 0}>
          <span class="muted small numeric" title={t().average}>
            Ø {Math.round(props.rating ?? 0)}
          </span>
        </Show>
        <Show when={props.menu}>
          {(groups) => (
            <Menu
              iconOnly
              icon={Ellipsis}
              variant="quiet"
              label={t().actionsFor({ team: props.team.name })}
              groups={groups()}
            />
          )}
        </Show>
      </div>
      <Show when={props.team.status !== 'active' || props.team.absences.length > 0}>
        <div class="row team-notes">
          <Show when={props.team.status !== 'active'}>
            <Badge tone="warning">{words().statuses[props.team.status]}</Badge>
          </Show>
          <For each={props.team.absences}>
            {({ round, kind }) => <Badge>{`${words().round({ round })}: ${words().absences[kind]}`}</Badge>}
          </For>
        </div>
      </Show>
      <ol class="team-roster">
        <For each={rosterOf(props.team, props.players)} fallback={<li class="muted">{t().noPlayers}</li>}>
          {(player, index) => (
            <li>
              <span class="muted small">{index() < settings().team.boards ? index() + 1 : t().reserveMark}</span>
              <span>
                <span data-out={player.status === 'active' ? undefined : ''}>{player.name}</span>{' '}
                <Show when={player.status !== 'active'}>
                  <Badge tone="warning">{words().statuses[player.status]}</Badge>
                </Show>
              </span>
              <span class="muted small numeric">{tournamentRating(player, settings().rating)}</span>
            </li>
          )}
        </For>
      </ol>
    </li>
  )
}
