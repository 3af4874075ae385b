import { expect, test } from 'vitest'
import { teamSwissEngine } from '../../../core/systems/team-swiss/engine'
import { pairTeamRound } from '../../../core/systems/team-swiss/engine/pair'
import { finish } from '../../../core/work'
import { dice } from '../random-commands'
import { league, nextField, nextInput, withRoundPlayed } from './league'
import { pairLiterally } from './literal-reading'

const paired = (input) => finish(teamSwissEngine.pair(input))
const written = ({ pairs, byes }) => [...pairs.map((pair) => pair.join('-')), ...byes].join(' ').replaceAll('t', '')
const asSet = (answer) => answer && { pairs: answer.pairs.map(String).sort(), byes: answer.byes }

test('nine teams through three rounds, with the account of the third', () => {
  const play = (tournament, whiteScores) =>
    withRoundPlayed(tournament, nextField(tournament), paired(nextInput(tournament)), (white) => whiteScores[white])
  const start = league(9, 6)
  expect(written(paired(nextInput(start)))).toBe('1-5 6-2 3-7 8-4 9')
  const one = play(start, { t1: 3, t6: 3.5, t3: 2.5, t8: 2.5 })
  expect(written(paired(nextInput(one)))).toBe('1-6 8-3 2-9 4-5 7')
  const two = play(one, { t1: 1, t8: 1, t2: 2, t4: 2 })
  expect(written(paired(nextInput(two)))).toBe('6-3 9-8 4-1 7-2 5')

  const { matches } = finish(pairTeamRound(nextInput(two)))
  expect(matches.map(({ colourRule }) => colourRule)).toEqual(['4.3.8', '4.3.2', '4.3.2', '4.3.5'])
  expect(matches[1].bracket.upfloaters.map(({ id }) => id)).toEqual(['t4'])
})

test('a forfeited match is no meeting, gives no colour, and bars its winner from the bye', () => {
  const start = league(3, 3)
  const one = withRoundPlayed(start, nextField(start), paired(nextInput(start)), () => 'black')
  expect(nextInput(one).teams.slice(0, 2)).toMatchObject([
    { score: 200, colours: [], barred: [], floater: false, mayTakeBye: false },
    { score: 0, colours: [], barred: [], floater: false, mayTakeBye: true },
  ])
})

test('a rule between two players keeps their teams apart', () => {
  const start = league(4, 3)
  const teams = start.teams.map((team, at) => ({ ...team, roster: [`p${at + 1}`] }))
  const field = { ...nextField(start), apart: [{ players: ['p1', 'p3'], strength: 'rule' }] }
  expect(written(paired(teamSwissEngine.input({ ...start, teams }, field)))).toBe('1-4 3-2')
})

test('the engine agrees with a literal reading on fields of up to 12 teams, over all settings', () => {
  const seen = { rounds: 0, impossible: 0 }
  for (let seed = 1; seed <= Number(process.env.ROUNDCALL_RANDOM_EVENTS ?? 250); seed++) {
    const { between, pick, oneIn } = dice(seed)
    const settings = {
      primaryScore: pick(['match-points', 'match-points', 'game-points']),
      secondaryScoreForColours: oneIn(2),
      colourPreferences: pick(['type-a', 'type-b', 'none']),
      bye: pick([null, { matchPoints: 200, gamePoints: 400 }]),
    }
    let tournament = league(
      between(3, 12),
      between(3, 9),
      settings,
      settings.primaryScore === 'match-points' && oneIn(4),
    )
    while (tournament.rounds.length < tournament.settings.roundCount) {
      const field = nextField(
        tournament,
        tournament.teams.filter(() => oneIn(15)).map(({ id }) => id),
      )
      const input = teamSwissEngine.input(tournament, field)
      const answer = paired(input)
      expect(asSet(answer), `seed ${seed}, round ${field.round}`).toEqual(asSet(pairLiterally(input)))
      seen[answer ? 'rounds' : 'impossible']++
      if (!answer) break
      tournament = withRoundPlayed(tournament, field, answer, () =>
        oneIn(12) ? pick(['white', 'black', 'both']) : between(0, 8) / 2,
      )
    }
  }
  expect(seen.rounds).toBeGreaterThan(1_000)
  expect(seen.impossible).toBeGreaterThan(20)
})
