import { digest } from '../digest'
import { rememberedPer } from '../maps'
import type { PublicTournament } from './model'

/**
 * Stands for what is withheld of the players; undefined if nothing is. A phone drops the cards that it kept under
 * another mark, since they may hold a name that has gone.
 */
export const withheldMark = rememberedPer(({ publishing, players }: PublicTournament): string | undefined => {
  const hidden = players.flatMap((player) => (player.hidden ? player.id : []))
  return hidden.length > 0 || publishing.names !== 'full'
    ? digest([hidden, publishing.names, publishing.surnameFirst])
    : undefined
})
