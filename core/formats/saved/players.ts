import { z } from 'zod'
import type { Category, Player, PlayerId } from '../../model'
import { CATEGORY_DEFAULTS, newPlayer } from '../../model/defaults'
import { isVisible } from '../../model/fields'
import { MAX_CATEGORIES } from '../../model/limits'
import { playerSchema } from '../../model/player'
import type { Warn } from '../findings'
import { oneLine } from '../person'
import type { SavedEvent, SavedPlayer } from './event'

export const idOf = (startingNumber: number): PlayerId => `p${startingNumber}`

/** A cut can split a character in two, and so can a damaged file. */
export const cleanText = (text: string, length?: number): string =>
  oneLine(text)
    .normalize()
    .slice(0, length)
    .replace(/\p{Cs}/gu, '')
    .trim()

const categoryName = (text: string): string => cleanText(text, 40)

/** Spellings that differ only in case are one category. */
const keyOf = (text: string): string => categoryName(text).toLowerCase()

/** Their ids follow those of the players. None has a rule, so it holds exactly those whom the file puts in it. */
export function categoriesIn({ categories, players }: SavedEvent, warn: Warn): Category[] {
  const names = new Map<string, string>()
  const shown = [...categories, ...players.flatMap((player) => player.categories ?? [])]
  for (const text of [...shown, ...players.flatMap(({ group }) => group ?? [])]) {
    if (isVisible(categoryName(text)) && !names.has(keyOf(text))) names.set(keyOf(text), categoryName(text))
  }
  if (names.size > MAX_CATEGORIES) warn({ code: 'categories-left-out', max: MAX_CATEGORIES })
  const shownKeys = new Set(shown.map(keyOf))
  const kept = [...names].slice(0, MAX_CATEGORIES).map(
    ([key, name], index): Category => ({
      ...CATEGORY_DEFAULTS,
      id: `c${players.length + index + 1}`,
      name,
      hidden: !shownKeys.has(key),
    }),
  )
  const groups = kept.filter(({ hidden }) => hidden).map(({ name }) => name)
  if (groups.length > 0) warn({ code: 'groups-hidden', groups })
  return kept
}

const FREE_TEXT_LENGTH = 100

function freeText(text: string | undefined, warn: Warn): string {
  const whole = cleanText(text ?? '')
  const length = FREE_TEXT_LENGTH
  if (whole.length > length) warn({ code: 'text-shortened', found: cleanText(whole, 40), length })
  return cleanText(whole, length)
}

/** Half an ID or a federation would be a wrong one, so those are left out whole. */
function validDetails(details: Partial<Player>, name: string, warn: Warn): Partial<Player> {
  const fields: Record<string, z.ZodType> = playerSchema.shape
  const valid = Object.entries(details).flatMap(([field, value]) => {
    if (value === undefined) return []
    const parsed = z.safeParse(fields[field] ?? z.never(), typeof value === 'string' ? cleanText(value) : value)
    if (!parsed.success) warn({ code: 'player-value-left-out', name, found: cleanText(String(value), 40) })
    return parsed.success ? [[field, parsed.data]] : []
  })
  return Object.fromEntries(valid)
}

export function playerFrom(saved: SavedPlayer, number: number, all: readonly Category[], warn: Warn): Player {
  const {
    name: savedName,
    club,
    categories = [],
    group = '',
    status = 'active',
    extraPoints = 0,
    fixedTable = '',
    ...details
  } = saved
  const text = freeText(savedName, warn)
  if (!isVisible(text)) warn({ code: 'player-unnamed', number })
  const name = isVisible(text) ? text : `#${number}`
  const own = new Set([...categories, group].map(keyOf))
  return newPlayer(idOf(number), {
    ...validDetails(details, name, warn),
    name,
    club: freeText(club, warn),
    pairingNumber: number,
    status,
    extraPoints,
    fixedTable: cleanText(fixedTable, 12),
    categories: all.filter((category) => own.has(category.name.toLowerCase())).map(({ id }) => id),
  })
}
