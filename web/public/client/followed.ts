import type { Whereabouts } from '../../../schema/contracts/public'
import { fetchText } from './network'
import { festivalOn } from './sections'
import { keep, recall } from './storage'

/** Whom a phone follows is kept on that phone alone, by tournament, whichever page the button was on. */

export const FOLLOW_PREFIX = 'follow:'

export const followedIn = (home: string): string[] => recall<string[]>(FOLLOW_PREFIX + home, [])

export function setFollowed(home: string, id: string, isFollowed: boolean): void {
  const others = followedIn(home).filter((other) => other !== id)
  keep(FOLLOW_PREFIX + home, isFollowed ? [...others, id] : others)
}

/**
 * The sections of the page's festival in which someone is followed. They are remembered, because a section that was
 * emptied into another and then closed is no longer on the page.
 */
export function followedSections(onPage: readonly string[]): string[] {
  const path = festivalOn(document)?.path
  const before = path ? recall<string[]>(`sections:${path}`, []) : []
  const homes = [...new Set([...onPage, ...before])].filter((home) => followedIn(home).length > 0)
  if (path && homes.join() !== before.join()) keep(`sections:${path}`, homes)
  return homes
}

/** Asks the festival where a player has gone who is no longer in their section, and follows them there. */
export async function followAlong(home: string, id: string): Promise<'moved' | 'under-way' | 'unknown'> {
  const path = festivalOn(document)?.path
  const answer = path ? await fetchText(`${path}/moved${home}/${id}`) : undefined
  if (!answer?.found) return 'unknown'
  const to = JSON.parse(answer.text) as Whereabouts
  if (to.id === null) return 'under-way'
  if (followedIn(home).includes(id)) setFollowed(to.home, to.id, true)
  setFollowed(home, id, false)
  return 'moved'
}
