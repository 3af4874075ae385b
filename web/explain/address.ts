import { roundPath } from '../pairings/desk/paths'

export const explanationPath = (id: string, round: number): string => `${roundPath(id, round)}/explanation`
