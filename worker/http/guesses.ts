import { getIP } from 'better-auth/api'
import { type Allowance, MINUTE_MS } from './tallies'

export const CLIENT_ADDRESS = { ipAddressHeaders: ['cf-connecting-ip'] }

/** The asker's network address. One IPv6 customer has a whole block of them, which counts as one. */
export const networkOf = (headers: Headers | undefined): string =>
  getIP(headers ?? new Headers(), { advanced: { ipAddress: CLIENT_ADDRESS } }) ?? ''

/**
 * The wrong guesses that one network may make in a minute. Everyone in a hall shares one address, so each account or
 * code has a lower limit of its own: one person's mistakes then cannot lock out the whole hall.
 */
export const wrongGuesses = (kind: 'password' | 'phone-code', network: string, target: string): Allowance[] => [
  { of: [kind, network, target], times: 10, periodMs: MINUTE_MS },
  { of: [kind, network], times: 60, periodMs: MINUTE_MS },
]
