import { app } from './app'
import type { Env, JobMessage } from './base/env'
import { consume } from './tournament/consumer'

export { TournamentObject } from './tournament/tournament-object'

export default { fetch: app.fetch, queue: consume } satisfies ExportedHandler<Env, JobMessage>
