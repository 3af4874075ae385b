import { dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { candidatesFor, questionsIn } from '../../core/systems/dutch/explain/questions'
import { Study } from '../../core/systems/dutch/explain/study'
import type { Organiser } from '../organiser'
import { eventInRound, timed, withServer } from './load'
import { median, ms, target } from './timing'

const LARGE = 2_999
const ROUNDS = 8
const OPEN_QUESTIONS = 25

/** Just too many for the object to answer by itself. */
const SMALL = 102

/** Gives the jobs to wait for. */
const ask = async (organiser: Organiser, id: string, asked: object) =>
  (await organiser.post(`/tournaments/${id}/answers`, asked)).jobs

async function awaitAll(organiser: Organiser, id: string, jobs: { id: string }[]): Promise<void> {
  for (const job of jobs) {
    const { error } = await organiser.endOf(id, job.id)
    if (error) throw new Error(JSON.stringify(error))
  }
}

/** The questions that have the most candidates. */
async function longestQuestions(organiser: Organiser, id: string): Promise<object[]> {
  const tournament = await organiser.read(id)
  const all = tournament.rounds.flatMap((round) => {
    const study = new Study(dutchFieldsOf(tournament, round)[0])
    return study.brackets
      .flatMap((bracket) => questionsIn(study, bracket))
      .map((question) => ({ round: round.number, question, size: candidatesFor(study, question).length }))
  })
  const longest = all.sort((one, other) => other.size - one.size).slice(0, OPEN_QUESTIONS)
  return longest.map(({ round, question }) => ({ round, question }))
}

/** Under `roundcall serve`, with its one consumer: short questions in one event, beside all that another may have open. */
export const benchJobTurns = (): Promise<boolean> =>
  withServer(async (organiser) => {
    const [large, small] = [await eventInRound(organiser, LARGE, ROUNDS), await eventInRound(organiser, SMALL, 1)]
    let count = 0
    const shortQuestion = (): Promise<number> =>
      timed(async () => {
        const question = { kind: 'pair', player: `p${1 + Math.floor(count / 40)}`, other: `p${10 + (count++ % 40)}` }
        await awaitAll(organiser, small, await ask(organiser, small, { round: 1, question }))
      })
    const alone: number[] = []
    while (alone.length < 9) alone.push(await shortQuestion())

    const questions = await longestQuestions(organiser, large)
    const start = performance.now()
    const jobs = await Promise.all(questions.map((asked) => ask(organiser, large, asked)))
    const long = { time: 0 }
    const ending = awaitAll(organiser, large, jobs.flat()).finally(() => (long.time = performance.now() - start))
    const beside: number[] = []
    while (!long.time) beside.push(await shortQuestion())
    await ending

    const longest = Math.max(...beside)
    console.log(`  ${questions.length} questions at ${LARGE} players take ${ms(long.time)}`)
    console.log(
      `  a short one elsewhere: ${ms(median(alone))} alone, ${ms(median(beside))} beside them, at worst ${ms(longest)}`,
    )
    return target('the longest wait, in percent of the long work', (100 * longest) / long.time, 'at most', 20)
  })
