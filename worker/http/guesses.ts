import { getIP } from 'better-auth/api'
import { type Allowance, MINUTE_MS } from './tallies'

export const CLIENT_ADDRESS = { ipAddressHeaders: ['cf-connecting-ip'] }

/** The asker's network address. One IPv6 customer has a whole block of them, which counts as one. */
export const networkOf = (headers: Headers | undefined): string =>
  getIP(headers ?? new Headers(), { advanced: { ipAddress: CLIENT_ADDRESS } }) ?? ''

/**
 * The wrong guesses that one network may make in a minute. A hall shares its address, so one person who keeps getting
 * one account or code wrong uses up only a part of what the hall may.
 */
export const wrongGuesses = (kind: 'password' | 'phone-code', network: string, target: string): Allowance[] => [
  { of: [kind, network, target], times: 10, periodMs: MINUTE_MS },
  { of: [kind, network], times: 60, periodMs: MINUTE_MS },
]
