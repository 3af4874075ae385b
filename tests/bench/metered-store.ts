import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { migrate } from '../../cli/serve/migrate'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { database } from '../../worker/base/database'
import { fingerprintOf } from '../../worker/base/fingerprint'
import { changeOf } from '../../worker/object/decided'
import { commit, commitFirst } from '../../worker/store/commit'
import { FEATURES } from '../../worker/tournament/features'
import { attemptConfirmed } from '../core/support'

export interface Usage {
  readonly rowsWritten: number
  /** How much the database grew. */
  readonly bytes: number
}

const actor = { id: 'a'.repeat(32), name: 'Alex Arbiter' }

/** Stores a tournament in a local D1, and gives D1's own count of what the commands then cost. HTTP does not show it. */
export async function usageOf(tournament: Tournament, commands: readonly CommandInput[]): Promise<Usage> {
  const options = { host: '127.0.0.1', port: 0, cf: false, telemetry: { enabled: false } }
  const worker = { modules: true, script: 'export default {}', d1Databases: ['DB'] }
  const runtime = new Miniflare(convertV4MiniflareOptions({ ...options, ...worker }))
  try {
    const d1 = await runtime.getD1Database('DB')
    await migrate(d1, 'migrations')
    const counts = []
    async function batch(statements) {
      const results = await d1.batch(statements)
      counts.push(...results.map(({ meta }) => meta))
      return results
    }
    const store = { db: database({ prepare: (text) => d1.prepare(text), batch }), id: 'b'.repeat(20) }
    let stored = await commitFirst(store, { actor }, { tournament, log: [], clubId: null }, FEATURES)
    const { size_after: sizeBefore } = counts.splice(0).at(-1)
    for (const command of commands) {
      const once = { key: crypto.randomUUID(), fingerprint: fingerprintOf(command) }
      const change = changeOf(attemptConfirmed(stored.tournament, command))
      if (!change.ok) throw new Error(JSON.stringify(change.error))
      stored = (await commit(store, stored, { actor, once }, change.value, FEATURES)).stored
    }
    const rowsWritten = counts.reduce((sum, { rows_written }) => sum + rows_written, 0)
    return { rowsWritten, bytes: counts.at(-1).size_after - sizeBefore }
  } finally {
    await runtime.dispose()
  }
}
