import { movesText } from '#locales/moves'
import { playersText } from '#locales/players'
import { teamsText } from '#locales/teams'
import { firstRoundOfTeam } from '../../../core/commands/teams/entry'
import type { PlayerStatus, Team } from '../../../core/model'
import { takesAbsencesOf } from '../../../core/systems/traits'
import { teamsInOrder } from '../../../core/tournament/teams'
import { useTournament } from '../../api'
import { useCanMove } from '../../moves/from-section'
import { confirm, type MenuGroup, toast, useCommand, useText } from '../../ui'

export type TeamTask = 'edit' | 'absence' | 'move'

/** What can be done with a team as the tournament stands. */
export function useTeamMenu(open: (task: TeamTask, team: Team) => void): (team: Team) => MenuGroup[] {
  const t = useText(teamsText)
  const words = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const moves = useText(movesText)
  const canMove = useCanMove()

  async function setStatus({ id, name, status: old }: Team, status: PlayerStatus): Promise<void> {
    const sent = await send({ type: 'set-team-status', team: id, status })
    const undo = (): void => void send({ type: 'set-team-status', team: id, status: old })
    if (sent.ok) toast(words().statusSet[status]({ name }), { undo })
  }

  async function remove({ id, name }: Team): Promise<void> {
    const question = {
      title: words().removeTitle({ name }),
      body: t().removeHelp,
      action: words().remove,
      danger: true,
    }
    if (await confirm(question)) await send({ type: 'remove-team', team: id })
  }

  return (team) => {
    const tournament = live.tournament()
    const order = tournament.rounds.length === 0 ? teamsInOrder(tournament).map(({ id }) => id) : []
    const at = order.indexOf(team.id)
    const moveTo = (index: number) => () =>
      send({ type: 'number-teams', order: order.toSpliced(at, 1).toSpliced(index, 0, team.id) })
    const wasPaired = firstRoundOfTeam(tournament, team.id) !== undefined
    return [
      {
        items: [
          { label: `${t().edit}…`, onSelect: () => open('edit', team) },
          takesAbsencesOf(tournament.settings, 'teams') && {
            label: `${words().tasks.absence}…`,
            onSelect: () => open('absence', team),
          },
          canMove() && { label: `${moves().moveTitle}…`, onSelect: () => open('move', team) },
          at > 0 && { label: t().makeNumber({ number: at }), onSelect: moveTo(at - 1) },
          at >= 0 && at < order.length - 1 && { label: t().makeNumber({ number: at + 2 }), onSelect: moveTo(at + 1) },
        ],
      },
      {
        items: [
          team.status !== 'active' && { label: words().bringBack, onSelect: () => setStatus(team, 'active') },
          team.status !== 'withdrawn' && { label: words().withdraw, onSelect: () => setStatus(team, 'withdrawn') },
          wasPaired &&
            team.status !== 'expelled' && {
              label: words().expel,
              danger: true,
              onSelect: () => setStatus(team, 'expelled'),
            },
          !wasPaired && { label: `${words().remove}…`, danger: true, onSelect: () => remove(team) },
        ],
      },
    ]
  }
}
