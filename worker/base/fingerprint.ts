import { hash } from 'node:crypto'

export const fingerprintOf = (value: unknown): string =>
  hash('sha256', value instanceof Uint8Array ? value : JSON.stringify(value))
