import { and, eq, inArray, lt } from 'drizzle-orm'
import { fail, type Outcome } from '../../core/outcome'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { answers } from '../../schema/tables/requests'
import type { Actor, Sender } from '../base/actor'
import type { Statement, TournamentStore } from '../base/database'
import { asList } from './pieces'

export type Answer = Outcome<CommandAnswer & { readonly firstId?: number }, Failure>

const KEPT_MS = 8 * 24 * 60 * 60 * 1000

/** By key, the answers that these requests already got. A key that was used for something else is refused. */
export async function earlierAnswers(
  { db, id }: TournamentStore,
  actor: Actor,
  asked: readonly { readonly key: string; readonly fingerprint?: string }[],
): Promise<Map<string, Answer>> {
  const fingerprints = new Map(asked.map(({ key, fingerprint }) => [key, fingerprint]))
  const isAsked = inArray(answers.key, asList([...fingerprints.keys()]))
  const rows = await db
    .select({ key: answers.key, fingerprint: answers.fingerprint, answer: answers.answer })
    .from(answers)
    .where(and(eq(answers.tournamentId, id), eq(answers.actorId, actor.id), isAsked))
  return new Map(
    rows.map(({ key, fingerprint, answer }) => {
      const isRepeat = (fingerprints.get(key) ?? fingerprint) === fingerprint
      return [key, isRepeat ? answer : fail({ code: 'key-reused' })]
    }),
  )
}

export const earlierAnswer = async (store: TournamentStore, { actor, once }: Sender): Promise<Answer | undefined> =>
  once && (await earlierAnswers(store, actor, [once])).get(once.key)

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
