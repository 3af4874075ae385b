import { type Accessor, type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import type { Player, Team } from '../../core/model'
import { isFlagged } from '../../core/tournament/conditions'
import { hasRole } from '../../core/tournament/decision'
import { type LiveSection, useFestival, useOwnFestival, useTournament } from '../api'
import type { PlayersExtension } from '../players/extension'
import { WithSections } from '../players/WithSections'
import { useText } from '../ui'
import { MisfitNotice } from './MisfitNotice'
import { MoveDialog } from './MoveDialog'

/** Moves as a section's own pages offer them. */

function InOwnSection(props: { children: (section: LiveSection) => JSX.Element }): JSX.Element {
  const live = useTournament()
  const Own = (): JSX.Element => (
    <Show
      when={useFestival()
        .sections()
        .find(({ id }) => id === live.id)}
      keyed
    >
      {(section) => props.children(section)}
    </Show>
  )
  return (
    <WithSections>
      <Own />
    </WithSections>
  )
}

export function MoveFromHere(props: { entrants: readonly (Player | Team)[]; onClose: () => void }): JSX.Element {
  return (
    <InOwnSection>
      {(from) => <MoveDialog movers={props.entrants.map((entrant) => ({ from, entrant }))} onClose={props.onClose} />}
    </InOwnSection>
  )
}

/** Whether the user is an editor of another section of this tournament's festival. */
export function useCanMove(): Accessor<boolean> {
  const live = useTournament()
  const festival = useOwnFestival()
  return () => !!festival()?.sections.some(({ id, role }) => id !== live.id && hasRole(role, 'editor'))
}

function OwnMisfits(): JSX.Element {
  const { tournament } = useTournament()
  return (
    <Show when={tournament().players.some((player) => isFlagged(player, tournament().settings))}>
      <InOwnSection>{(section) => <MisfitNotice sections={[section]} />}</InOwnSection>
    </Show>
  )
}

const MoveOne = (props: { player: Player; onClose: () => void }): JSX.Element => (
  <MoveFromHere entrants={[props.player]} onClose={props.onClose} />
)

const MoveMany = (props: { players: readonly Player[]; onClose: () => void }): JSX.Element => (
  <MoveFromHere entrants={props.players} onClose={props.onClose} />
)

export function useMovesExtension(): PlayersExtension {
  const t = useText(movesText)
  return {
    order: 90,
    when: useCanMove(),
    tasks: () => [{ label: t().moveTitle, Dialog: MoveOne }],
    selectionTasks: () => [{ label: t().moveTitle, Dialog: MoveMany }],
    Notice: OwnMisfits,
  }
}
