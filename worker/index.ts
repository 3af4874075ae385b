import { app } from './app'
import type { Env } from './env'
import { consume } from './jobs/consumer'
import type { JobMessage } from './jobs/kinds'

export { TournamentObject } from './object/tournament-object'

export default { fetch: app.fetch, queue: consume } satisfies ExportedHandler<Env, JobMessage>
