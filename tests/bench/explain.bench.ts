import { generateTournament } from '../../cli/generator/tournament'
import type { Tournament } from '../../core/model'
import { accountOf } from '../../core/systems/dutch/engine/account'
import { pairDutch } from '../../core/systems/dutch/engine/pair'
import { answerInParts } from '../../core/systems/dutch/explain/alternatives'
import type { DutchField } from '../../core/systems/dutch/explain/field'
import { dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { candidatesFor, questionsIn } from '../../core/systems/dutch/explain/questions'
import { dutchStories } from '../../core/systems/dutch/explain/stories'
import { Study } from '../../core/systems/dutch/explain/study'
import { dutchVoice } from '../../core/systems/dutch/explain/voice'
import { dutchTopics } from '../../core/systems/dutch/explain/wording'
import { voiceOf } from '../../core/systems/explaining/voice'
import { finish } from '../../core/work'
import { pairAgain } from './dutch-rounds'
import { fastest, mean, ms, target } from './timing'

interface Timed {
  readonly tournament: Tournament
  readonly field: DutchField
  /** From the tournament to the boards, as the engine's own benchmark times it. */
  readonly pairing: number
  /** From the engine's input to the boards. */
  readonly search: number
}

const sum = (values: readonly number[]): number => mean(values) * values.length

function roundsOf(PlayersNumber: number, seeds: readonly number[]): Timed[] {
  const rounds = seeds.flatMap((seed) => {
    const tournament = generateTournament({ PlayersNumber, RoundsNumber: 9 }, seed)
    return tournament.rounds.flatMap((round) => {
      return dutchFieldsOf(tournament, round)?.map((field) => ({ tournament, field })) ?? []
    })
  })
  for (let pass = 0; pass < 20; pass++) {
    for (const { tournament, field } of rounds) {
      pairAgain(tournament, field.input.round)
      new Study(field)
    }
  }
  return rounds.map(({ tournament, field }) => ({
    tournament,
    field,
    pairing: fastest(() => pairAgain(tournament, field.input.round), 20),
    search: fastest(() => finish(pairDutch(field.input)), 20),
  }))
}

function baseAccount(size: number, rounds: readonly Timed[]): boolean {
  const total = (run: (field: DutchField) => unknown): number =>
    sum(rounds.map(({ field }) => fastest(() => run(field), 20)))
  const [account, study] = [total((field) => accountOf(field.input, field.answer)), total((field) => new Study(field))]
  const [pairing, search] = [sum(rounds.map((each) => each.pairing)), sum(rounds.map((each) => each.search))]
  const percent = (time: number, of: number): string => `${Math.round((100 * time) / of)}%`
  console.log(
    `  ${size} players: a pairing ${ms(pairing / rounds.length)}, its account ${ms(account / rounds.length)}; ` +
      `${percent(account, search)} of the search alone; indexed for the page, ${percent(study, pairing)} of a pairing`,
  )
  return target('  the account, in percent of a pairing', (100 * account) / pairing, 'at most', 50)
}

/** Each question is set against as many pairings in a row as it has candidates, so both runs are of like length. */
function questions(rounds: readonly Timed[]): boolean {
  const timed = rounds.flatMap(({ tournament, field }) => {
    const study = new Study(field)
    return study.brackets
      .flatMap((bracket) => questionsIn(study, bracket))
      .filter((question) => candidatesFor(study, question).length > 0)
      .map((question) => ({
        time: fastest(() => answerInParts(study, question).map(finish), 5),
        allowed: fastest(() => candidatesFor(study, question).map(() => pairAgain(tournament, field.input.round)), 5),
      }))
  })
  const ratios = timed.map(({ time, allowed }) => time / allowed)
  const overall = sum(timed.map(({ time }) => time)) / sum(timed.map(({ allowed }) => allowed))
  console.log(
    `  ${timed.length} questions at 200 players, ${ms(mean(timed.map(({ time }) => time)))} each: ` +
      `${overall.toFixed(2)} pairings per candidate overall, ${ratios.filter((ratio) => ratio > 1).length} questions above 1`,
  )
  return target(
    '  the dearest question, in percent of a pairing per candidate',
    100 * Math.max(...ratios),
    'at most',
    100,
  )
}

function seats({ tournament, field }: Timed): void {
  const [study, voice] = [new Study(field), dutchVoice(voiceOf(tournament, 'en'), field.input)]
  const times = study.players.map(({ id }) => fastest(() => dutchTopics(study, voice, id, dutchStories(study, id)), 2))
  console.log(`  a player's own explanation at 1,000 players: ${ms(mean(times))}, at most ${ms(Math.max(...times))}`)
}

export function benchExplain(): boolean {
  const [small, large] = [roundsOf(200, [1, 2, 3]), roundsOf(1000, [1])]
  const held = [baseAccount(200, small), baseAccount(1000, large), questions(small)]
  seats(large[4]!)
  return held.every(Boolean)
}
