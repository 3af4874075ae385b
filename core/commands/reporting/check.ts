import { NAME_WIDTH } from '../../formats/trf/codes'
import { type Player, RESULTS, type SentGame, type Tournament } from '../../model'

const EVENT_GAPS = ['city', 'federation', 'chief-arbiter', 'time-control', 'round-dates'] as const
const PLAYER_GAPS = ['no-fide-id', 'bad-fide-id', 'shared-fide-id', 'new-player', 'long-name'] as const

/** Something that a rating officer will ask for. */
export type ReportGap =
  | { readonly kind: (typeof EVENT_GAPS)[number] }
  | { readonly kind: (typeof PLAYER_GAPS)[number]; readonly players: readonly Player[] }

/** What a report of these games lacks. Only players with a rated game in it matter. */
export function reportGaps({ settings, players }: Tournament, games: readonly SentGame[]): ReportGap[] {
  const { details, schedule } = settings
  const lacks: Record<(typeof EVENT_GAPS)[number], boolean> = {
    city: details.city === '',
    federation: details.federation === '',
    'chief-arbiter': details.chiefArbiter === '',
    'time-control': details.timeControl === '' && details.timeControlCode === '',
    'round-dates': games.some(({ round }) => !schedule[round - 1]?.date),
  }
  const rated = new Set(
    games.filter(({ result }) => RESULTS[result].rated).flatMap(({ white, black }) => [white, black]),
  )
  const holders = new Map<string, number>()
  for (const { fideId } of players) holders.set(fideId, (holders.get(fideId) ?? 0) + 1)
  const concerns: Record<(typeof PLAYER_GAPS)[number], (player: Player) => boolean> = {
    'no-fide-id': ({ fideId }) => fideId === '',
    'bad-fide-id': ({ fideId }) => /\D/.test(fideId),
    'shared-fide-id': ({ fideId }) => fideId !== '' && holders.get(fideId) !== 1,
    'new-player': ({ fideId, sex, birthDate, federation }) => fideId === '' && !(sex && birthDate && federation),
    'long-name': ({ name }) => name.length > NAME_WIDTH,
  }
  const playing = players.filter(({ id }) => rated.has(id))
  return [
    ...EVENT_GAPS.filter((kind) => lacks[kind]).map((kind) => ({ kind })),
    ...PLAYER_GAPS.map((kind) => ({ kind, players: playing.filter(concerns[kind]) })).filter(
      (gap) => gap.players.length > 0,
    ),
  ]
}
