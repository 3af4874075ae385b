import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsFor } from '../../core/systems/dutch/engine/fields'
import { teamSwissEngine } from '../../core/systems/team-swiss/engine'
import { lots } from '../../core/tournament/lots'
import { finish } from '../../core/work'
import { event, play } from '../core/support'
import { league, nextField, withRoundPlayed } from '../core/teams/league'
import { fastest, mean, median, ms, target } from './timing'

const SIZE = 200
const ROUNDS = 11
const RUNS = 25

const timed = (system, tournament, field) => fastest(() => finish(system.pair(system.input(tournament, field))), RUNS)

function individualRounds() {
  const draw = lots(1)
  let tournament = event({ players: SIZE, roundCount: ROUNDS })
  return Array.from({ length: ROUNDS }, (_, index) => {
    const time = timed(dutchEngine, tournament, fieldsFor(tournament, index + 1)[0])
    tournament = play(tournament, 1, () => ['1-0', '1/2-1/2', '0-1'][draw(3)])
    return time
  })
}

function teamRounds(settings) {
  const draw = lots(1)
  let tournament = league(SIZE, ROUNDS, settings)
  return Array.from({ length: ROUNDS }, () => {
    const field = nextField(tournament)
    const time = timed(teamSwissEngine, tournament, field)
    const answer = finish(teamSwissEngine.pair(teamSwissEngine.input(tournament, field)))
    tournament = withRoundPlayed(tournament, field, answer, () => draw(9) / 2)
    return time
  })
}

const VARIANTS = {
  'match points, Type A': {},
  'match points, Type B': { colourPreferences: 'type-b' },
  'game points, Type A': { primaryScore: 'game-points' },
}

/** A round of 200 teams beside one of 200 players, each from the tournament to the pairs. */
export function benchTeams() {
  const individual = mean(individualRounds())
  console.log(`Team Swiss, ${SIZE} teams and ${ROUNDS} rounds, over a round of ${SIZE} players (${ms(individual)})`)
  const verdicts = Object.entries(VARIANTS).flatMap(([name, settings]) => {
    const rounds = teamRounds(settings)
    const slowest = Math.max(...rounds)
    console.log(`  ${name}: median ${ms(median(rounds))}, slowest round ${rounds.indexOf(slowest) + 1}`)
    return [
      target(`  mean ${ms(mean(rounds))}`, mean(rounds) / individual, 'at most', 10),
      target(`  slowest ${ms(slowest)}`, slowest / individual, 'at most', 10),
    ]
  })
  return verdicts.every(Boolean)
}
