import type { Language } from '../../locales/languages'
import { byName } from '../alphabet'
import type { ByeKind, Player } from '../model'
import { isTeamEvent } from '../systems/traits'
import { isLeftOver } from '../tournament/boards'
import { unlistedPlayers } from '../tournament/seating'
import type { Sheet } from './round-sheet'

/** Without a kind of bye, the player is not in the round at all, as after a late entry. */
export interface NotPlaying {
  readonly player: Player
  readonly kind: ByeKind | undefined
}

/** In a team event it is normal for a reserve to have no board, so nobody counts as missing from the round. */
const unlisted = ({ tournament, round }: Sheet): NotPlaying[] =>
  isTeamEvent(round) ? [] : unlistedPlayers(tournament, round).map((player) => ({ player, kind: undefined }))

/** For the desk: the pairing-allocated bye, the other byes, and then everyone else who could be given a board. */
export function notPlaying(sheet: Sheet): NotPlaying[] {
  const isAllocated = ({ kind }: NotPlaying): boolean => kind === 'pairing-allocated'
  return [...sheet.byes.filter(isAllocated), ...sheet.byes.filter((bye) => !isAllocated(bye)), ...unlisted(sheet)]
}

/** For the wall, by name: whoever is left over, and then the absent ones. Those who enter later or are away are left out. */
export function notPlayingByName(sheet: Sheet, language: Language): NotPlaying[] {
  const isExpected = ({ player }: NotPlaying): boolean =>
    player.status === 'active' && player.firstRound <= sheet.round.number
  const listed = new Map([...sheet.byes, ...unlisted(sheet).filter(isExpected)].map((each) => [each.player, each]))
  const inOrder = byName(sheet.tournament.players, language).flatMap((player) => listed.get(player) ?? [])
  return [...inOrder.filter(({ kind }) => isLeftOver(kind)), ...inOrder.filter(({ kind }) => !isLeftOver(kind))]
}
