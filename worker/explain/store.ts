import { and, desc, eq, like, ne, notInArray, or } from 'drizzle-orm'
import { rememberedPer } from '../../core/maps'
import type { Tournament } from '../../core/model'
import type { Alternative } from '../../core/systems/dutch/explain/alternatives'
import { type DutchField, dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { ANSWER_VERSION, questionKey, type WhyQuestion } from '../../core/systems/dutch/explain/questions'
import { isEditedByHand } from '../../core/systems/explaining/hand-edits'
import type { KeptAnswer } from '../../schema/contracts/explanation'
import { explanations } from '../../schema/tables/explanations'
import type { Statement, TournamentStore } from '../base/database'
import { fingerprintOf } from '../base/fingerprint'
import { piecesOf } from '../store/pieces'

/** Only questions about two players need a limit: there are few floats to ask about, but very many pairs. */
export const MOST_PAIRS_KEPT = 20

/** The questions of one round that have an answer, without the answers. */
export interface KeptRound {
  readonly round: number
  readonly basis: string
  readonly isEditedByHand: boolean
  readonly questions: readonly { readonly question: WhyQuestion; readonly version: string }[]
}

export const fingerprintOfFields = rememberedPer((fields: readonly DutchField[]): string =>
  fingerprintOf(fields.map(({ input, answer }) => [input, answer])),
)

const inRound = ({ id }: TournamentStore, round: number) =>
  and(eq(explanations.tournamentId, id), eq(explanations.round, round))

/** The rounds that have stored answers. Answers about a pairing that has since been replaced are left out. */
export async function keptRounds({ db, id }: TournamentStore, tournament: Tournament): Promise<KeptRound[]> {
  const { round, question, version, basis } = explanations
  const rows = await db
    .select({ round, question, version, basis })
    .from(explanations)
    .where(and(eq(explanations.tournamentId, id), eq(explanations.piece, 0)))
  const byRound = Map.groupBy(rows, (row) => row.round)
  return tournament.rounds.flatMap((each) => {
    const fields = byRound.has(each.number) ? dutchFieldsOf(tournament, each) : null
    if (!fields) return []
    const fingerprint = fingerprintOfFields(fields)
    const questions = byRound.get(each.number)?.filter((row) => row.basis === fingerprint) ?? []
    return { round: each.number, basis: fingerprint, isEditedByHand: isEditedByHand(each, fields), questions }
  })
}

/** The questions that an earlier version answered, and that a refresh answers again. */
export const outdatedIn = ({ isEditedByHand, questions }: KeptRound): WhyQuestion[] =>
  isEditedByHand ? [] : questions.filter(({ version }) => version !== ANSWER_VERSION).map(({ question }) => question)

export async function readAnswers(store: TournamentStore, { round, basis }: KeptRound): Promise<KeptAnswer[]> {
  const rows = await store.db
    .select()
    .from(explanations)
    .where(and(inRound(store, round), eq(explanations.basis, basis)))
    .orderBy(desc(explanations.at), explanations.key, explanations.piece)
  const pieces = Map.groupBy(rows, ({ key }) => key)
  return rows
    .filter(({ piece }) => piece === 0)
    .map(({ key, question, version, at }) => {
      const json = pieces.get(key)?.map(({ data }) => data) ?? []
      return { question, version, at, alternatives: JSON.parse(json.join('')) as Alternative[] }
    })
}

export interface Answered {
  readonly question: WhyQuestion
  readonly alternatives: readonly Alternative[]
}

export function keepAnswers(
  store: TournamentStore,
  round: number,
  basis: string,
  answers: readonly Answered[],
): Statement[] {
  const { db, id: tournamentId } = store
  const made = { tournamentId, round, basis, version: ANSWER_VERSION, at: new Date().toISOString() }
  const writes = answers.flatMap(({ question, alternatives }): Statement[] => {
    const key = questionKey(question)
    const replaced = or(eq(explanations.key, key), ne(explanations.basis, basis))
    return [
      db.delete(explanations).where(and(inRound(store, round), replaced)),
      ...piecesOf(JSON.stringify(alternatives)).map((data, piece) =>
        db.insert(explanations).values({ ...made, key, question, piece, data }),
      ),
    ]
  })
  const isPair = and(inRound(store, round), like(explanations.key, 'pair %'))
  const newest = db
    .select({ key: explanations.key })
    .from(explanations)
    .where(isPair)
    .orderBy(desc(explanations.at))
    .limit(MOST_PAIRS_KEPT)
  return [...writes, db.delete(explanations).where(and(isPair, notInArray(explanations.key, newest)))]
}
