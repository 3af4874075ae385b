import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'

const EVERY_ADDRESS = ['0.0.0.0', '::']
const LOOPBACK = /^(localhost|127\..*|::1)$/

/** Where phones on the same network find the server; empty when it listens on this computer only. */
export function hallOrigin({ host, port }: { host: string; port: number }): string {
  if (LOOPBACK.test(host) || port === 0) return ''
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal)
  const name = EVERY_ADDRESS.includes(host) ? outward?.address : host
  if (!name) return ''
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`
}
