import { type Accessor, createSignal } from 'solid-js'
import { request, useTournament } from '../api'
import { homePath } from '../public/links'

const [hallOrigin, setHallOrigin] = createSignal<string>()

async function ask(): Promise<void> {
  const answer = await request<{ origin: string }>('GET', '/hall')
  setHallOrigin(answer.ok ? answer.value.origin : location.origin)
}

/** The arbiter's browser may well say `localhost`, so the server is asked where phones can reach it. */
export function useHallOrigin(): Accessor<string | undefined> {
  void ask()
  return hallOrigin
}

/** The address in the QR code. Undefined while the tournament is private. */
export function usePublicAddress(): Accessor<string | undefined> {
  const { tournament, slug } = useTournament()
  const origin = useHallOrigin()
  return () => (origin() && tournament().publishing.visibility !== 'private' ? origin() + homePath(slug()) : undefined)
}

export const isLoopback = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)

export const withoutScheme = (address: string): string => address.replace(/^https?:\/\//, '')
