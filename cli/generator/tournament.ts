import type { Bye, Result, Round, Tournament } from '../../core/model'
import { newRound } from '../../core/model/defaults'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsFor } from '../../core/systems/dutch/engine/fields'
import { dutchTraits } from '../../core/systems/dutch/traits'
import { readyToPair } from '../../core/systems/swiss/first-round'
import { byesFor } from '../../core/tournament/attendance'
import { finish } from '../../core/work'
import { type Dice, dice } from './dice'
import { entryList } from './entry-list'
import type { Recipe } from './recipe'

/** White's expected score follows Elo's curve. Draws are as common as asked, where the expectation leaves room. */
function resultOf(lead: number, recipe: Recipe, roll: Dice): Result {
  if (roll.oneIn(recipe.ForfeitRate ?? 0)) {
    if (roll.oneIn(10)) return '0-0 FF'
    return roll.oneIn(2) ? '1-0 FF' : '0-1 FF'
  }
  const expected = 1 / (1 + 10 ** (-lead / 400))
  const draws = Math.min((recipe.DrawPercentage ?? 0) / 100, 2 * expected, 2 * (1 - expected))
  const outcome = roll.fraction()
  if (outcome < draws) return '1/2-1/2'
  return outcome < expected + draws / 2 ? '1-0' : '0-1'
}

function playRound(tournament: Tournament, recipe: Recipe, roll: Dice): Round | null {
  const number = tournament.rounds.length + 1
  const [field] = fieldsFor(tournament, number)
  const answer = field && finish(dutchEngine.pair(dutchEngine.input(tournament, field)))
  if (!field || !answer) return null
  const ratings = new Map(tournament.players.map(({ id, fideRating }) => [id, fideRating ?? 0]))
  const boards = answer.pairs.map(([white, black], index) => {
    const result = resultOf(ratings.get(white)! - ratings.get(black)!, recipe, roll)
    return { number: index + 1, white, black, result }
  })
  const allocated = answer.byes.map((player): Bye => ({ player, kind: 'pairing-allocated' }))
  const byes = [...allocated, ...byesFor(tournament, number, dutchTraits)]
  return newRound({ number, system: 'swiss', origin: 'import', boards, byes, virtualPoints: field.virtualPoints })
}

/** Plays to the end, or to a round with no legal pairing. */
export function playOut(entered: Tournament, recipe: Recipe, roll: Dice): Tournament {
  let tournament = readyToPair(entered)
  while (tournament.rounds.length < tournament.settings.roundCount) {
    const round = playRound(tournament, recipe, roll)
    if (!round) break
    tournament = { ...tournament, rounds: [...tournament.rounds, round] }
  }
  return tournament
}

/** A random Swiss. The same seed gives the same event. */
export function generateTournament(given: Recipe, seed: number): Tournament {
  const roll = dice(seed)
  const recipe = {
    DrawPercentage: roll.between(10, 50),
    ForfeitRate: roll.between(10, 100),
    RetiredRate: roll.between(15, 100),
    HalfPointByeRate: roll.between(10, 100),
    ...given,
  }
  return playOut(entryList(recipe, `Random tournament ${seed}`, roll), recipe, roll)
}
