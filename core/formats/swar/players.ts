import type { PlayerStatus, Title } from '../../model'
import { readBirthDate } from '../dates'
import type { SavedPlayer } from '../saved/event'
import { categoryPlaces } from './cards'
import { isPlainSwiss, STATUS, type SwarFile, type SwarPlayer } from './file'

/** The gaps are no title, and the two honorary ones. */
const TITLES: readonly (Title | null)[] = [null, 'WCM', 'WFM', 'CM', 'WIM', 'FM', 'WGM', null, 'IM', null, 'GM']

const UNKNOWN_BIRTH_DATE = '19000101'

/** An age or rating group is stored as its upper limit. It gets the label that SWAR shows, such as `-1800`. */
const labelOf = (limit: string): string =>
  limit.replace(/^(\+?)0{0,3}(\d{1,4})$/, (_, sign, digits) => `${sign || '-'}${digits}`)

export const categoryLists = ({ categories: { areLimits, lists } }: SwarFile): (readonly string[])[] =>
  lists.map((list) => (areLimits ? list.map(labelOf) : list))

/** What makes no sense is passed on as it is, to be named and left out. */
const birthDateOf = ({ birthDate }: SwarPlayer): string =>
  birthDate === UNKNOWN_BIRTH_DATE ? '' : (readBirthDate(birthDate) ?? birthDate)

/** Someone who is marked as absent without a list of rounds stays away until further notice. */
function statusOf({ status, absentRounds }: SwarPlayer): PlayerStatus {
  if (status === STATUS.withdrawn) return 'withdrawn'
  return status === STATUS.absent && absentRounds === '' ? 'away' : 'active'
}

const textOf = (number: number): string => (number > 0 ? `${number}` : '')

export const playerOf = (player: SwarPlayer, file: SwarFile): SavedPlayer => ({
  name: player.name,
  title: TITLES[player.title] ?? null,
  sex: ([null, 'm', 'w'] as const)[player.sex] ?? null,
  federation: player.federation,
  club: player.club,
  birthDate: birthDateOf(player),
  fideId: textOf(player.fideId),
  fideRating: player.fideRating || null,
  nationalId: textOf(player.nationalId),
  nationalRating: player.nationalRating || null,
  status: statusOf(player),
  extraPoints: isPlainSwiss(file.options) ? player.extraPoints : 0,
  fixedTable: textOf(player.fixedTable),
  categories: categoryLists(file).flatMap((list, at) => list[(categoryPlaces(player)[at] ?? 0) - 1] ?? []),
})
