import type { Player } from '../../core/model'
import { playerOf } from '../../core/tournament/update'
import { useTournament } from '../api'
import { createDraft, type Draft, useCommand } from '../ui'

/** It reads the player from the tournament itself, since a colleague may change them while the form is open. */
export function createPlayerDraft(player: Player): Draft<Player> {
  const live = useTournament()
  const send = useCommand()
  return createDraft(
    () => playerOf(live.tournament(), player.id) ?? player,
    (edits, options) => send({ type: 'edit-player', player: player.id, ...edits }, options),
  )
}
