export const ENTER_PATH = '/enter'

export const enterPath = (code: string): string => `${ENTER_PATH}/${code}`

/** The path of a code and, if that is a festival's, the id of one of its sections. */
export interface Reach {
  readonly base: string
  readonly section?: string | undefined
}

/** What the phone stores is kept apart for each section. */
export const keyIn = (key: string, section: string | undefined): string => (section ? `${key}:${section}` : key)

export const journalKeyOf = ({ base, section }: Reach): string => keyIn(`${base}:unsent`, section)

/** A code may be typed in either case, with or without its hyphen. */
export const tidyCode = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(0, 32)

/** `K7MQ-2XWP`. */
export const formatCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase()
