import { and, eq, lt } from 'drizzle-orm'
import { fail, type Outcome } from '../../core/outcome'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { answers } from '../../schema/tables/requests'
import type { Sender } from '../base/actor'
import type { Statement, TournamentStore } from '../base/database'

export type Answer = Outcome<CommandAnswer, Failure>

const KEPT_MS = 8 * 24 * 60 * 60 * 1000

/** The answer that this request already got, if it is a repeat. A key that was used for something else is refused. */
export async function earlierAnswer({ db, id }: TournamentStore, { actor, once }: Sender): Promise<Answer | undefined> {
  if (!once) return undefined
  const [row] = await db
    .select({ fingerprint: answers.fingerprint, answer: answers.answer })
    .from(answers)
    .where(and(eq(answers.tournamentId, id), eq(answers.actorId, actor.id), eq(answers.key, once.key)))
  return row && (row.fingerprint === once.fingerprint ? row.answer : fail({ code: 'key-reused' }))
}

export const keepAnswer = (
  { db, id }: TournamentStore,
  { actor, once }: Sender,
  answer: Answer,
  at: string,
): Statement[] =>
  once ? [db.insert(answers).values({ tournamentId: id, actorId: actor.id, ...once, answer, at })] : []

export function dropOldAnswers({ db, id }: TournamentStore, now: string): Statement {
  const cutOff = new Date(Date.parse(now) - KEPT_MS).toISOString()
  return db.delete(answers).where(and(eq(answers.tournamentId, id), lt(answers.at, cutOff)))
}
