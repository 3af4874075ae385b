export const ENTER_PATH = '/enter'

export const enterPath = (code: string): string => `${ENTER_PATH}/${code}`

/** A code may be typed in either case, with or without its hyphen. */
export const tidyCode = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(0, 32)

/** `K7MQ-2XWP`. */
export const formatCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase()
