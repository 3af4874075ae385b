export interface User {
  id: string
  name: string
  email: string
}

/** What all tabs know of this browser's session. It is empty once the server has said that there is none. */
export interface Remembered {
  readonly user?: User
  /** The account that has signed out here, until the server has heard of it. */
  readonly leaving?: string
}

const KEY = 'session'

function parse(json: string | null): Remembered {
  try {
    return JSON.parse(json ?? '{}') ?? {}
  } catch {
    return {}
  }
}

export function remembered(): Remembered {
  try {
    return parse(localStorage.getItem(KEY))
  } catch {
    return {}
  }
}

export function remember(session: Remembered): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(session))
  } catch {
    // Where storage is forbidden or full, the app opens only on the server's word.
  }
}

/** Tells what other tabs remember. */
export const watchRemembered = (onChange: (session: Remembered) => void): void =>
  addEventListener('storage', ({ key, newValue }) => key === KEY && onChange(parse(newValue)))
