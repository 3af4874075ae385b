import { type Accessor, createMemo } from 'solid-js'
import { type Fetched, fromRoute, useFetched, useTournament } from '../../api'
import { whenServerIsBack } from '../../api/once-settled'
import { homePath } from '../../public/links'

/** The arbiter's browser may well say `localhost`, so the server is asked where phones can reach it. */
export const useHall = (): Fetched<{ origin: string }> => useFetched(() => fromRoute('/hall'), { isForEveryone: true })

/** The same within a tournament, which goes on without a server. */
export function useHallOrigin(): Accessor<string | undefined> {
  const hall = useHall()
  whenServerIsBack(hall.reload)
  const { isCutOff } = useTournament()
  return createMemo(() => hall.value()?.origin ?? (hall.error() || isCutOff() ? location.origin : undefined))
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
