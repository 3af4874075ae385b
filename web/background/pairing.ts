import { solve } from '../../core/systems'
import { thread } from './thread'

const pairing = thread(() => new Worker(new URL('./pairing.worker.ts', import.meta.url), { type: 'module' }), solve)

export const preparePairing = pairing.prepare

/** Gives the engine's answer, or `undefined` if the signal has stopped it. */
export const pairInBackground = pairing.run
