import { createSignal } from 'solid-js'
import type { AbsenceKind, Player, PlayerId } from '../../../core/model'
import { type Presence, presenceOf } from '../../../core/systems/keizer/presence'
import { useCommand } from '../../ui'

interface Change {
  readonly round: number
  readonly players: readonly PlayerId[]
  readonly presence: Presence
}

export interface PresenceList {
  of(player: Player): Presence | AbsenceKind
  set(players: readonly PlayerId[], presence: Presence): Promise<boolean>
}

/** Each tap shows at once and is saved by itself. One that is refused is undone. */
export function createPresenceList(round: () => number): PresenceList {
  const send = useCommand()
  /** A second tap may come before the tournament on screen has the first. */
  const [tapped, setTapped] = createSignal<readonly Change[]>([])
  return {
    of: (player) =>
      tapped().findLast((change) => change.round === round() && change.players.includes(player.id))?.presence ??
      presenceOf(player, round()),
    async set(players, presence) {
      const change = { round: round(), players: [...players], presence }
      setTapped((all) => [...all, change])
      const sent = await send({ type: 'set-presence', ...change })
      setTapped((all) => all.filter((other) => other !== change))
      return sent.ok
    },
  }
}
