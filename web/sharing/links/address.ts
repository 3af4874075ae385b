import { type Accessor, createMemo } from 'solid-js'
import { type Fetched, fromRoute, useFestival, useFetched, useTournament } from '../../api'
import { whenServerIsBack } from '../../api/once-settled'
import { festivalPath, homePath } from '../../public/links'

/** The arbiter's browser may well say `localhost`, so the server is asked where phones can reach it. */
export const useHall = (): Fetched<{ origin: string }> => useFetched(() => fromRoute('/hall'), { isForEveryone: true })

/** The same within a tournament, which goes on without a server. */
export function useHallOrigin(isCutOff = useTournament().isCutOff): Accessor<string | undefined> {
  const hall = useHall()
  whenServerIsBack(hall.reload, isCutOff)
  return createMemo(() => hall.value()?.origin ?? (hall.error() || isCutOff() ? location.origin : undefined))
}

/** The address in the QR code. Undefined while the tournament is private. */
export function usePublicAddress(): Accessor<string | undefined> {
  const { tournament, slug } = useTournament()
  const origin = useHallOrigin()
  return () => (origin() && tournament().publishing.visibility !== 'private' ? origin() + homePath(slug()) : undefined)
}

/** The same for a festival. Undefined while all its sections are private. */
export function useFestivalAddress(): Accessor<string | undefined> {
  const { festival, sections } = useFestival()
  const origin = useHallOrigin(() => sections().some(({ isCutOff }) => isCutOff()))
  const isPublic = (): boolean => sections().some(({ tournament }) => tournament().publishing.visibility !== 'private')
  return () => (origin() && isPublic() ? origin() + festivalPath(festival().slug) : undefined)
}

export const isLoopback = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)

export const withoutScheme = (address: string): string => address.replace(/^https?:\/\//, '')
