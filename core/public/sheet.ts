import { rememberedPer } from '../maps'
import { newRound } from '../model/defaults'
import { roundSheet, type Sheet } from '../views/round-sheet'
import type { PublicRound, PublicTournament } from './model'
import { scoredThrough } from './progress'

/** It shows no points while the results of an earlier round are withheld, since they would be too low. */
export function publicSheet(event: PublicTournament, round: PublicRound): Sheet {
  const sheet = roundSheet(event, round)
  return scoredThrough(event) < round.number - 1 ? { ...sheet, scores: null } : sheet
}

/** The boards that were announced ahead of their round, if any. */
export const provisionalSheet = rememberedPer((event: PublicTournament): Sheet | null => {
  if (!event.provisional) return null
  const boards = event.provisional.boards.map((board) => ({ ...board, result: null }))
  const round = newRound({ number: event.provisional.round, system: event.settings.system, origin: 'engine', boards })
  return { ...roundSheet(event, round), scores: null }
})
