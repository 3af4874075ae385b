import type { Player } from '../../core/model'
import { playerOf } from '../../core/tournament/update'
import { onItsWay, useTournament, withEdits } from '../api'
import { createDraft, type Draft, useCommand } from '../ui'

/** It reads the player from the tournament itself, since a save may have to wait until after its dialog has closed. */
export function createPlayerDraft(player: Player): Draft<Player> {
  const live = useTournament()
  const send = useCommand()
  const waiting = (): { changes: object }[] =>
    onItsWay(live.outbox, 'edit-player').filter((edit) => edit.player === player.id)
  return createDraft(
    () => withEdits(playerOf(live.tournament(), player.id) ?? player, waiting()),
    (edits, options) => send({ type: 'edit-player', player: player.id, ...edits }, options),
  )
}
