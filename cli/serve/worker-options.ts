import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { V4WorkerOptions } from 'miniflare'
import type { Unstable_Config } from 'wrangler'
import { rateLimitBindings } from './rate-limits'

/** Files in the data folder are named after these two, so they never change. */
export const DATABASES = { DB: 'roundcall' }
const OBJECTS = { TOURNAMENTS: { className: 'TournamentObject', useSQLite: true, unsafeUniqueKey: 'tournaments' } }

const byKey = <Item, Value>(items: Item[] = [], entry: (item: Item) => [string, Value]): Record<string, Value> =>
  Object.fromEntries(items.map(entry))

/** The built Worker, with the bindings that wrangler.toml gives it in production. It needs `rateLimitWorker` beside it. */
export function workerOptions(dist: string, bindings: Record<string, string>): V4WorkerOptions {
  const root = join(dist, 'worker')
  const config = JSON.parse(readFileSync(join(root, 'wrangler.json'), 'utf8')) as Unstable_Config
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  const chunks = files.filter((file) => file.endsWith('.js') && file !== 'index.js')
  return {
    name: config.name,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    modulesRoot: root,
    modules: ['index.js', ...chunks].map((file) => ({ type: 'ESModule', path: join(root, file) })),
    bindings: { ...bindings, LOCAL_SERVER: true },
    d1Databases: DATABASES,
    durableObjects: OBJECTS,
    queueProducers: byKey(config.queues.producers, ({ binding, queue = '' }) => [binding, queue]),
    queueConsumers: byKey(config.queues.consumers, (consumer) => [
      consumer.queue,
      {
        maxBatchSize: consumer.max_batch_size,
        maxBatchTimeout: consumer.max_batch_timeout,
        maxRetries: consumer.max_retries,
        deadLetterQueue: consumer.dead_letter_queue,
      },
    ]),
    serviceBindings: rateLimitBindings(config.ratelimits),
    // The runtime would keep every page on disk for ever. With one isolate, the app's own bounded memory is enough.
    cacheAPI: false,
    assets: {
      directory: join(dist, 'client'),
      binding: config.assets?.binding,
      run_worker_first: config.assets?.run_worker_first,
      routerConfig: { has_user_worker: true },
      assetConfig: { not_found_handling: config.assets?.not_found_handling },
    },
  }
}
