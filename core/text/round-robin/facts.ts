export type Names = readonly string[]

export interface NumbersFacts {
  method: 'rating' | 'entry' | 'lot' | 'present' | 'hand'
  seed: number | null
  names: Names
}

/** Names hold commas, so semicolons part them. */
export const numberedNames = (names: Names): string => names.map((name, index) => `${index + 1} ${name}`).join('; ')
