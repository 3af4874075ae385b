import { lots } from '../../tournament/lots'
import { meetingKey } from './meetings'
import type { Game } from './table'

type Rounds = readonly (readonly Game[])[]

/** How often a game in a run of three is turned round, to see whether that helps. Large fields get fewer tries. */
const STEPS = 300_000
const MOST_TRIES = 1_000

const reversed = ([white, black]: Game): Game => [black, white]

/** For each player, the games with White less those with Black. */
function surplusIn(games: readonly Game[]): Map<number, number> {
  const surplus = new Map<number, number>()
  for (const [white, black] of games) {
    surplus.set(white, (surplus.get(white) ?? 0) + 1).set(black, (surplus.get(black) ?? 0) - 1)
  }
  return surplus
}

/**
 * A chain of open games in which each Black has White in the next, from someone with too many Whites to someone with
 * too few. Turning it round helps those two and leaves the others as they are. With no such chain, no colours are more even.
 */
function unevenChain(open: readonly Game[], given: readonly Game[]): Set<Game> | undefined {
  const surplus = surplusIn([...given, ...open])
  const withWhite = new Map([...surplus.keys()].map((player): [number, Game[]] => [player, []]))
  for (const game of open) withWhite.get(game[0])?.push(game)
  const reachedBy = new Map<number, Game | undefined>()
  for (const [first, most] of [...surplus].sort(([, one], [, other]) => other - one)) {
    if (reachedBy.has(first)) continue
    reachedBy.set(first, undefined)
    const waiting = [first]
    for (const player of waiting) {
      if ((surplus.get(player) ?? 0) < most - 2) {
        const chain = new Set<Game>()
        for (let game = reachedBy.get(player); game; game = reachedBy.get(game[0])) chain.add(game)
        return chain
      }
      for (const game of withWhite.get(player) ?? []) {
        if (reachedBy.has(game[1])) continue
        reachedBy.set(game[1], game)
        waiting.push(game[1])
      }
    }
  }
  return undefined
}

function evenedOut(games: readonly Game[], given: readonly Game[]): readonly Game[] {
  let open = games
  for (let chain = unevenChain(open, given); chain; chain = unevenChain(open, given)) {
    const turned = chain
    open = open.map((game) => (turned.has(game) ? reversed(game) : game))
  }
  return open
}

/** The games of each run in which someone has one colour three times. */
function runsIn(rounds: Rounds): Game[][] {
  const runs = new Map<number, Game[]>()
  return rounds.flat().flatMap((game) =>
    game.flatMap((player, seat) => {
      const before = runs.get(player) ?? []
      const run = before[0]?.[seat] === player ? [...before.slice(-2), game] : [game]
      runs.set(player, run)
      return run.length === 3 ? [run] : []
    }),
  )
}

/** A game between two who have met reverses their last colours. A first meeting is as `choose` gives it. */
function coloured(played: Rounds, coming: Rounds, choose: (game: Game) => Game): Game[][] {
  const last = new Map(played.flat().map((game) => [meetingKey(game), game]))
  return coming.map((round) =>
    round.map((game) => {
      const before = last.get(meetingKey(game))
      const next = before ? reversed(before) : choose(game)
      last.set(meetingKey(game), next)
      return next
    }),
  )
}

/** A start: White goes to whichever of the two had it longer ago. */
function alternating(played: Rounds, coming: Rounds): Game[] {
  const lastWhite = new Map(played.flatMap((games, round) => games.map(([white]) => [white, round] as const)))
  const met = new Set(played.flat().map(meetingKey))
  return coming.flatMap((games, index) =>
    games.flatMap((game) => {
      if (met.has(meetingKey(game))) return []
      const due = (lastWhite.get(game[0]) ?? -1) <= (lastWhite.get(game[1]) ?? -1) ? game : reversed(game)
      met.add(meetingKey(game))
      lastWhite.set(due[0], played.length + index)
      return [due]
    }),
  )
}

/** Gives the coming games colours: everyone's as even as the played ones allow, and then seldom one three times running. */
export function withEvenColours(played: Rounds, coming: Rounds): Game[][] {
  // The first cycle is evened out by itself, since each later one reverses the one before.
  const given = [
    ...new Map(
      played
        .flat()
        .toReversed()
        .map((game) => [meetingKey(game), game]),
    ).values(),
  ]
  function judged(open: readonly Game[]): { open: readonly Game[]; rounds: Game[][]; runs: Game[][]; spread: number } {
    const chosen = new Map(open.map((game) => [meetingKey(game), game]))
    const rounds = coloured(played, coming, (game) => chosen.get(meetingKey(game)) ?? game)
    const runs = runsIn([...played, ...rounds])
      .map((run) => run.flatMap((game) => (chosen.has(meetingKey(game)) ? [chosen.get(meetingKey(game)) ?? game] : [])))
      .filter((run) => run.length > 0)
    const spread = [...surplusIn([...given, ...open]).values()].reduce((sum, surplus) => sum + surplus ** 2, 0)
    return { open, rounds, runs, spread }
  }
  const draw = lots(1)
  let best = judged(evenedOut(alternating(played, coming), given))
  const tries = Math.min(MOST_TRIES, STEPS / [...played, ...coming].flat().length)
  for (let count = 0; count < tries && best.runs.length > 0; count++) {
    const run = best.runs[draw(best.runs.length)] as Game[]
    const game = run[draw(run.length)] as Game
    // Starting the list elsewhere finds other chains.
    const others = best.open.filter((other) => other !== game)
    others.push(...others.splice(0, draw(others.length + 1)))
    const next = judged([reversed(game), ...evenedOut(others, [...given, reversed(game)])])
    if (next.spread <= best.spread && next.runs.length <= best.runs.length) best = next
  }
  return best.rounds
}
