import type { PlayerColumn } from './columns'
import type { Meaning } from './vocabulary'
import { type Has, hasAnyIn, wordingOf } from './words'

/** `name` may turn out to be a whole name, a surname or a first name, by the columns beside it. */
export type Role = PlayerColumn | 'surname' | 'wholeName'

export interface Heading {
  /** What its column may hold, the likeliest first. */
  readonly roles: readonly Role[]
  readonly meanings: ReadonlySet<Meaning>
  /** Every word is known. Otherwise it may be a form's question, or no heading at all. */
  readonly isPlain: boolean
}

function nameRoles(has: Has, isPlain: boolean): Role[] {
  if (has('prefix')) return ['namePrefix']
  const saysName = has('name', 'firstName', 'surname')
  if (!saysName && (!isPlain || has('number', 'date', 'year', 'place', 'total', 'entries'))) return []
  if ((has('event') && !has('player')) || (has('middle') && !has('first', 'firstName', 'whole'))) return []
  if (has('second') && has('surname', 'last')) return ['secondSurname']
  const [isFirst, isLast] = [has('first', 'firstName'), has('last', 'surname')]
  // "Name and surname" is the whole name, and "Last name" is not.
  const addsAPart = has('name') && (isFirst || isLast) && !has('first', 'last')
  if (has('whole') || (isFirst && isLast) || addsAPart) return ['wholeName']
  if (isFirst || isLast) return [isFirst ? 'firstName' : 'surname']
  return saysName || has('player') || (isPlain && has('member')) ? ['name'] : []
}

function ratingRoles(has: Has): Role[] {
  if (has('estimate') || has('club', 'school')) return ['estimatedRating']
  return has('national', 'federation') && !has('fide') ? ['nationalRating'] : ['fideRating']
}

/** A heading such as "FIDE" or "KNSB" may stand over ratings as well as IDs. */
function listRoles(has: Has): Role[] {
  if (has('fide')) return has('number', 'member') ? ['fideId'] : ['fideRating', 'fideId']
  if (has('national')) return has('number', 'member') ? ['nationalId'] : ['nationalRating', 'federation', 'nationalId']
  if (has('member') || (has('federation') && has('number'))) return has('club', 'team') ? [] : ['nationalId']
  if (has('estimate')) return ['estimatedRating']
  if (has('grade')) return ['nationalRating']
  return has('standard') ? ['fideRating'] : []
}

function rolesOf(has: Has, isPlain: boolean): Role[] {
  if (has('other')) return []
  if (has('birth') && !has('rating', 'number')) return has('place', 'federation', 'name') ? [] : ['birthDate']
  if (has('sex')) return ['sex']
  const names = has('club', 'school', 'team', 'federation') ? [] : nameRoles(has, isPlain)
  if (has('title')) return ['title', ...(has('name') ? names : [])]
  if (has('rating') && has('date')) return []
  if (has('rating'))
    return [...(has('number') ? listRoles(has) : []), ...ratingRoles(has), ...(has('name') ? names : [])]
  if (has('name', 'firstName', 'surname') && names.length > 0) return names
  if (has('federation') && !has('number', 'member')) return ['federation']
  if (has('club', 'school', 'team'))
    return has('number', 'member', 'year', 'grade') ? [] : [has('team') ? 'team' : 'club']
  return [...listRoles(has), ...names, ...(has('year') && isPlain ? (['birthDate'] as const) : [])]
}

/** A form explains its question in brackets or a second sentence. Only a plain remark counts: "Name (parent)". */
export function readHeading(text: string): Heading {
  const at = text.search(/(?<=.)([([]|\? |(?<=\p{L}{6})\. )/u)
  const [main, remark] = [wordingOf(at < 0 ? text : text.slice(0, at)), wordingOf(at < 0 ? '' : text.slice(at))]
  const counts = (meaning: Meaning): boolean =>
    remark.unknown.length === 0 || (main.meanings.has('rating') && (meaning === 'fide' || meaning === 'national'))
  const meanings = new Set([...main.meanings, ...[...remark.meanings].filter(counts)])
  const has = hasAnyIn(meanings)
  // "Player 2" and "Team A" are what stands below a heading.
  const isNumbered = /(\d| \p{Lu})$/u.test(text) && has('player', 'team', 'club') && !has('name')
  const isPlain = main.unknown.length === 0 && main.meanings.size > 0 && !isNumbered
  return { roles: rolesOf(has, isPlain), meanings, isPlain }
}
