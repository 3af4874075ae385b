import { createMemo, createSignal } from 'solid-js'
import type { AbsenceKind, Player, PlayerId } from '../../../core/model'
import { type Presence, presenceOf } from '../../../core/systems/keizer/presence'
import { onItsWay, useTournament } from '../../api'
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
  const live = useTournament()
  const send = useCommand()
  /** A tap leaves the outbox just before the tournament on screen has it, so it is kept here until then. */
  const [tapped, setTapped] = createSignal<readonly Change[]>([])
  const unsaved = createMemo((): Change[] => [...onItsWay(live.outbox, 'set-presence'), ...tapped()])
  return {
    of: (player) =>
      unsaved().findLast((change) => change.round === round() && change.players.includes(player.id))?.presence ??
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
