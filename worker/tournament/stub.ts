import { type Env, objectNamed } from '../base/env'
import type { TournamentObject } from './tournament-object'

/**
 * The object's methods as the Worker calls them. Cloudflare's own stub type cannot handle `unknown`, the type of an
 * engine's stored input.
 */
export type TournamentStub = Omit<TournamentObject, 'fetch' | 'alarm' | `webSocket${string}`> & Pick<Fetcher, 'fetch'>

export const tournamentObject = (env: Pick<Env, 'TOURNAMENTS' | 'REGION'>, id: string): TournamentStub =>
  objectNamed(env, id)
