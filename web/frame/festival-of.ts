import type { Festival } from '../../schema/contracts/festival'

export const festivalOf = (festivals: readonly Festival[] | undefined, tournament: string): Festival | undefined =>
  festivals?.find(({ sections }) => sections.some(({ id }) => id === tournament))
