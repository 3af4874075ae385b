import { type Accessor, createMemo } from 'solid-js'
import { type Fetched, fromRoute, useFestival, useFetched, useOwnFestival, useTournament } from '../../api'
import { whenServerIsBack } from '../../api/once-settled'
import { festivalPath, homePath } from '../../public/links'
import { hasPublicSection } from './public-sections'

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

/** What a QR code leads to. */
export interface CodeTarget {
  readonly name: string
  /** Undefined while the tournament is private. */
  readonly address: string | undefined
}

/** A section's codes lead to its festival unless `isOwn`, so that every sheet in the hall has the same one. */
export function useCodeTarget(isOwn: Accessor<boolean>): Accessor<CodeTarget> {
  const { tournament } = useTournament()
  const [own, festival] = [usePublicAddress(), useOwnFestival()]
  return () => {
    const [address, around] = [own(), festival()]
    if (!around || isOwn()) return { name: tournament().settings.name, address }
    return { name: around.name, address: address && new URL(festivalPath(around.slug), address).href }
  }
}

/** A festival's address. Undefined while all its sections are private. */
export function useFestivalAddress(): Accessor<string | undefined> {
  const live = useFestival()
  const { festival, sections } = live
  const origin = useHallOrigin(() => sections().some(({ isCutOff }) => isCutOff()))
  return () => (origin() && hasPublicSection(live) ? origin() + festivalPath(festival().slug) : undefined)
}

export const isLoopback = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)

export const withoutScheme = (address: string): string => address.replace(/^https?:\/\//, '')
