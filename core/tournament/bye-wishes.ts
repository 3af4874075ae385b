import type { ByeWish, Player, PlayerId, Settings } from '../model'

/** FIDE's rules know no bye preferences, so a rated event ignores them. */
export const byePreferencesCount = ({ byePreferences, details }: Settings): boolean =>
  byePreferences && !details.fideRated

export function byeWishesOf(players: readonly Player[], round: number): Partial<Record<PlayerId, ByeWish>> {
  const wishes = players.flatMap(({ id, byePreference }) =>
    byePreference && (byePreference.rounds?.includes(round) ?? true) ? [[id, byePreference.wish] as const] : [],
  )
  return Object.fromEntries(wishes)
}
