import type { Env } from '../base/env'
import type { TournamentObject } from './tournament-object'

/** The runtime's own stub type gives up on `unknown`, which a round's engine input is. */
export type TournamentStub = Omit<TournamentObject, 'fetch' | 'alarm' | `webSocket${string}`> & Pick<Fetcher, 'fetch'>

export const tournamentObject = (env: Pick<Env, 'TOURNAMENTS'>, id: string): TournamentStub =>
  env.TOURNAMENTS.getByName(id) as unknown as TournamentStub
