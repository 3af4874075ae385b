import { applyD1Migrations } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { aroundEveryTrip } from '../d1-trips'
import { DATABASES } from './databases'

for (const db of DATABASES) await applyD1Migrations(db, env.MIGRATIONS)

if (env.TRIP_MS > 0) aroundEveryTrip(env, (send) => scheduler.wait(env.TRIP_MS).then(send))
