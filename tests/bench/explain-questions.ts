import type { Tournament } from '../../core/model'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsAsPaired } from '../../core/systems/dutch/engine/fields'
import type { DutchInput } from '../../core/systems/dutch/engine/input'
import { pairDutch } from '../../core/systems/dutch/engine/pair'
import { answerInParts } from '../../core/systems/dutch/explain/alternatives'
import { arises, candidatesFor, questionsIn, type WhyQuestion } from '../../core/systems/dutch/explain/questions'
import { Study } from '../../core/systems/dutch/explain/study'
import { finish } from '../../core/work'
import { eventOf, type Kind } from './dutch-events'
import { fastest, ms, target } from './timing'

export interface Case extends Kind {
  readonly players?: number
  /** Adds named pairs or bye preferences to each round. */
  readonly added?: (input: DutchInput) => Partial<DutchInput>
  /** The rules change who the candidates are, so the question without them is no measure. */
  readonly changesCandidates?: boolean
}

const ROUNDS = [1, 2, 3, 9]
const MOST_PAIRINGS = 50

function inputOf(tournament: Tournament, round: number, { added }: Case): DutchInput {
  const input = dutchEngine.input(tournament, fieldsAsPaired(tournament, round)[0]!)
  return { ...input, ...added?.(input) }
}

const studyOf = (input: DutchInput): Study => new Study({ category: null, input, answer: finish(pairDutch(input))! })

/** The bye, the float with the most candidates, and two strangers in the largest scoregroup. */
function dearestIn(study: Study): WhyQuestion[] {
  const size = (question: WhyQuestion): number => candidatesFor(study, question).length
  const questions = study.brackets.flatMap((bracket) => questionsIn(study, bracket)).sort((a, b) => size(b) - size(a))
  const { residents } = study.brackets.reduce((a, b) => (b.residents.length > a.residents.length ? b : a))
  const pairs = residents
    .slice(1, 20)
    .map(({ id }): WhyQuestion => ({ kind: 'pair', player: residents[0]!.id, other: id }))
  const isTried = (pair: WhyQuestion): boolean =>
    arises(study, pair) && finish(answerInParts(study, pair)[0]!).change !== null
  const first = (kind: WhyQuestion['kind']) => questions.find((question) => question.kind === kind)
  return [first('bye'), first('float'), pairs.find(isTried)].filter((question) => question !== undefined)
}

/** The question about the same pair, the bye, or a float out of the same bracket, if the other round raises it. */
function counterpartIn(study: Study, question: WhyQuestion): WhyQuestion | undefined {
  if (question.kind === 'pair') return arises(study, question) ? question : undefined
  const brackets = question.kind === 'float' ? [study.bracketOn(question.from)] : study.brackets
  return brackets.flatMap((bracket) => questionsIn(study, bracket)).find(({ kind }) => kind === question.kind)
}

/** Each run has a new study, so nothing is remembered. One that passes `limit` is scaled up from the parts done. */
function timeOf({ field }: Study, question: WhyQuestion, limit: number): number {
  let best = Infinity
  for (let run = 0; run < 3 && (run === 0 || best < limit); run++) {
    const parts = answerInParts(new Study(field), question)
    const end = performance.now() + limit
    let done = 0
    const time = fastest(() => {
      while (done < parts.length && performance.now() < end) finish(parts[done++]!)
    }, 1)
    best = Math.min(best, (time * parts.length) / done)
  }
  return best
}

function measure(name: string, kind: Case): boolean {
  const recipe = { RoundsNumber: 9, RetiredRate: 0, HalfPointByeRate: 0, ...kind.recipe }
  const tournament = eventOf({ ...kind, recipe }, kind.players ?? 2001, 1)
  const timed = ROUNDS.flatMap((round) => {
    const pairing = fastest(() => finish(pairDutch(inputOf(tournament, round, kind))), 3)
    const study = studyOf(inputOf(tournament, round, kind))
    const plain = studyOf({ ...study.input, apart: [], byeWishes: {} })
    return dearestIn(study)
      .filter((question) => candidatesFor(study, question).length > 0)
      .map((question) => {
        const time = timeOf(study, question, 3 * MOST_PAIRINGS * pairing)
        const counterpart = counterpartIn(plain, question)
        const isComparable = counterpart && candidatesFor(plain, counterpart).length > 0
        const times = isComparable ? time / timeOf(plain, counterpart, 3 * MOST_PAIRINGS * pairing) : 0
        const label = `${question.kind}, round ${round}, ${ms(time)}`
        return { label, isPair: question.kind === 'pair', pairings: time / pairing, times }
      })
  })
  console.log(`  ${name}`)
  const worst = (among: typeof timed, ratio: 'pairings' | 'times') =>
    among.reduce((a, b) => (b[ratio] > a[ratio] ? b : a))
  const dearest = worst(timed, 'pairings')
  const isQuick = target(`  most pairings (${dearest.label})`, dearest.pairings, 'at most', MOST_PAIRINGS)
  // A question about two players shares no work, so it is shown apart and cannot hide the others.
  const groups = [timed.filter(({ isPair }) => !isPair), timed.filter(({ isPair }) => isPair)]
  const held = groups
    .filter((group) => group.length > 0)
    .map((group) => {
      const slowed = worst(group, 'times')
      const label = `  most times the question without rules (${slowed.label})`
      if (!kind.changesCandidates) return target(label, slowed.times, 'at most', 3)
      console.log(`  ${label}: ${slowed.times.toFixed(0)} (no target)`)
      return true
    })
  return isQuick && held.every(Boolean)
}

/** Times the dearest questions of early and late rounds against a pairing, and against the same without rules. */
export const measureQuestions = (cases: Record<string, Case>): boolean =>
  Object.entries(cases)
    .map(([name, kind]) => measure(name, kind))
    .every(Boolean)
