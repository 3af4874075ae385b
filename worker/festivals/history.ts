import type { LogEntry } from '../../core/facts/log'
import type { Actor } from '../base/actor'
import type { Env } from '../base/env'
import { logError } from '../base/log'
import { tournamentObject } from '../tournament/stub'

/**
 * A festival has no history, so what changes who may work on its sections goes into theirs. The change is stored by
 * then, and must not look refused because one section is down.
 */
export async function noteIn(
  env: Env,
  actor: Actor,
  sections: readonly { id: string }[],
  entry: LogEntry,
): Promise<void> {
  const note = ({ id }: { id: string }): Promise<void> =>
    tournamentObject(env, id)
      .note(actor, entry)
      .catch((error: unknown) => logError('history-not-noted', { tournamentId: id }, error))
  await Promise.all(sections.map(note))
}
