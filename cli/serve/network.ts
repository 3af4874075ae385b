import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'

const EVERY_ADDRESS = ['0.0.0.0', '::']

export interface Address {
  readonly host: string
  readonly port: number
}

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1)$/.test(host)

const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`

/** Where this computer itself finds the server. */
export const ownOrigin = ({ host, port }: Address): string =>
  originOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port)

/** Where phones on the same network find the server; empty when it listens on this computer only. */
export function hallOrigin({ host, port }: Address): string {
  if (isLoopback(host) || port === 0) return ''
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal)
  const name = EVERY_ADDRESS.includes(host) ? outward?.address : host
  return name ? originOf(name, port) : ''
}
