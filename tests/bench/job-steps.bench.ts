import type { Tournament } from '../../core/model'
import { MAX_PLAYERS } from '../../core/model/limits'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsAsPaired, fieldsFor } from '../../core/systems/dutch/engine/fields'
import { dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { questionsIn } from '../../core/systems/dutch/explain/questions'
import { Study } from '../../core/systems/dutch/explain/study'
import { basisOf } from '../../core/systems/dutch/preview/basis'
import { slicesToPair } from '../../core/systems/dutch/preview/recall'
import { keizerEngine } from '../../core/systems/keizer/engine'
import { teamSwissEngine } from '../../core/systems/team-swiss/engine'
import { lots } from '../../core/tournament/lots'
import { advance, finish, type Work } from '../../core/work'
import { explanationJob } from '../../worker/explain/job'
import { oneTurn, REPORT_STEPS } from '../../worker/jobs/pace'
import { LEASE_MS } from '../../worker/object/job-dispatch'
import { inputOf, keyOf, previewJob } from '../../worker/preview/job'
import { event, pair, run } from '../core/support'
import { league, nextField, withRoundPlayed } from '../core/teams/league'
import { EXTREME_KINDS, eventOf, KINDS, type Kind } from './dutch-events'
import { allResults } from './load'
import { PLACINGS, withOpenGames } from './open-games'
import { mean, ms, processorTime, target } from './timing'

const ROUNDS = 5
const TEAMS = 999

const DUTCH: Record<string, Kind> = {
  plain: KINDS.plain,
  'three clubs apart': KINDS['three clubs'],
  'two wishes': KINDS['two wishes'],
  'the top 40% apart': EXTREME_KINDS['the top 40% kept apart'],
}

/** Makes a job's parts afresh, so that setting them up is timed too. */
type Start = () => Work<unknown>[]

/** The processor time from each report of a job's first turn to the next. */
function stretchesOf(start: Start): number[] {
  const stretches: number[] = []
  let turn: Work<unknown>
  for (let isDone = false; !isDone; ) {
    const time = processorTime(() => {
      turn ??= oneTurn(start())
      isDone = advance(turn, REPORT_STEPS).done
    })
    stretches.push(time)
  }
  return stretches
}

function longestSilence(label: string, jobs: readonly Start[]): number {
  const turns = jobs.map(stretchesOf)
  const silence = Math.max(...turns.flat())
  const turn = Math.max(...turns.map((stretches) => mean(stretches) * stretches.length))
  console.log(`  ${label}: ${ms(silence)}, in a turn of up to ${ms(turn)}`)
  return silence
}

const dutchRounds = (tournament: Tournament): Start[] =>
  tournament.rounds.map(({ number }) => {
    const input = dutchEngine.input(tournament, fieldsAsPaired(tournament, number)[0])
    return () => [dutchEngine.pair(input)]
  })

function previews(finished: Tournament): Start[] {
  const tournament = withOpenGames(finished, ROUNDS, PLACINGS.spread)
  const [slice] = slicesToPair([], basisOf(tournament).results)
  const input = inputOf(tournament, { key: keyOf(tournament), ...slice })
  return [() => previewJob.parts(input)]
}

/** The first and the last question of round 2 and of the last round, which are about a float and the bye. */
const explanations = (tournament: Tournament): Start[] =>
  [tournament.rounds[1], tournament.rounds[ROUNDS - 1]].flatMap((round) => {
    const fields = dutchFieldsOf(tournament, round)
    const study = new Study(fields[0])
    const questions = study.brackets.flatMap((bracket) => questionsIn(study, bracket))
    return [questions[0], questions.at(-1)].map(
      (question) => () => explanationJob.parts({ fields, questions: [question] }),
    )
  })

function keizerRounds(): Start[] {
  let tournament = event({ system: 'keizer', players: MAX_PLAYERS, roundCount: ROUNDS })
  return Array.from({ length: ROUNDS }, (_, played) => {
    const input = keizerEngine.input(tournament, fieldsFor(tournament, played + 1)[0])
    tournament = run(pair(tournament), allResults(played + 1, MAX_PLAYERS))
    return () => [keizerEngine.pair(input)]
  })
}

function teamRounds(): Start[] {
  const draw = lots(1)
  let tournament = league(TEAMS, 2 * ROUNDS)
  return Array.from({ length: 2 * ROUNDS }, () => {
    const field = nextField(tournament)
    const input = teamSwissEngine.input(tournament, field)
    tournament = withRoundPlayed(tournament, field, finish(teamSwissEngine.pair(input)), () => draw(9) / 2)
    return () => [teamSwissEngine.pair(input)]
  })
}

/** How much slower a machine may be before a job of the largest field loses its lease. Round robins need no job. */
export function benchJobSteps(): boolean {
  console.log(`  The longest time between two reports, at ${MAX_PLAYERS} players or ${TEAMS} teams`)
  const silences = [
    longestSilence('Keizer', keizerRounds()),
    longestSilence('Team Swiss', teamRounds()),
    ...Object.entries(DUTCH).flatMap(([name, kind]) => {
      const tournament = eventOf({ ...kind, recipe: { ...kind.recipe, RoundsNumber: ROUNDS } }, MAX_PLAYERS - 1, 1)
      return [
        longestSilence(`Dutch, ${name}`, dutchRounds(tournament)),
        longestSilence('  its preview', previews(tournament)),
        longestSilence('  its questions', explanations(tournament)),
      ]
    }),
  ]
  return target('the lease, in times the longest', LEASE_MS / Math.max(...silences), 'at least', 10)
}
