import { playersOf } from '../../dutch/literal/players'

/** What an arbiter reads off the boards and results. Nothing in this folder uses the explaining code. */

const POINTS = { '1-0': [100, 0], '0-1': [0, 100], '1/2-1/2': [50, 50], '1-0 FF': [100, 0], '0-1 FF': [0, 100] }
const BYE_POINTS = { 'pairing-allocated': 100, full: 100, half: 50 }

/** One cell: `colour` and `opponent` only for a game that was played. */
function cellOf(round, id) {
  const board = round.boards.find(({ white, black }) => white === id || black === id)
  if (!board) {
    const bye = round.byes.find(({ player }) => player === id)?.kind
    return { bye, points: BYE_POINTS[bye] ?? 0, isPaired: bye === 'pairing-allocated' }
  }
  const side = board.white === id ? 0 : 1
  // A game without a result is postponed, and counts as a draw, or belongs to the round that was just paired.
  const result = board.result ?? '1/2-1/2'
  const game = !result.endsWith('F') && { colour: 'wb'[side], opponent: side === 0 ? board.black : board.white }
  return { points: POINTS[result][side], isPaired: true, isOpen: !board.result, ...game }
}

function letterOf({ colour, bye, points }) {
  if (bye === 'pairing-allocated') return 'U'
  return colour ?? (points === 100 ? 'F' : '-')
}

/** Of one category, where each is paired by itself. */
function crosstableBefore(tournament, number, category = null) {
  const { rounds, settings } = tournament
  const round = rounds[number - 1]
  const categoryOf = ({ fideRating }) =>
    settings.categories.find(({ minRating }) => fideRating >= minRating)?.id ?? null
  const players = tournament.players.filter((player) => categoryOf(player) === category)
  const rows = new Map(
    tournament.players.map(({ id }) => [id, rounds.slice(0, number).map((each) => cellOf(each, id))]),
  )
  const cells = (id) => rows.get(id).slice(0, number - 1)
  const scoreIn = (id, at) =>
    rows
      .get(id)
      .slice(0, at - 1)
      .reduce((sum, { points }) => sum + points, rounds[at - 1].virtualPoints[id] ?? 0)
  function floatIn(id, at) {
    const cell = rows.get(id)[at - 1]
    if (!cell?.opponent) return cell?.points > 0 ? 'd' : '-'
    return 'u-d'[Math.sign(scoreIn(id, at) - scoreIn(cell.opponent, at)) + 1]
  }
  const inOrder = (some) => idsOf(some.toSorted((one, other) => one.pairingNumber - other.pairingNumber))
  const ids = inOrder(players).filter((id) => rows.get(id).at(-1).isPaired)
  const hasArrived = ({ id }) => ids.includes(id) || cells(id).some(({ isPaired }) => isPaired)
  const arrived = inOrder(players.filter(hasArrived))
  const wishes = players.filter(({ id, byePreference }) => byePreference && ids.includes(id))
  const input = {
    round: number,
    topscorersAbove: number === settings.roundCount ? (number - 1) * 50 : null,
    initialColour: settings.initialColour,
    ids,
    places: ids.map((id) => arrived.indexOf(id) + 1),
    scores: ids.map((id) => scoreIn(id, number)),
    histories: ids.map((id) => cells(id).map(letterOf).join('')),
    floats: ids.map((id) => floatIn(id, number - 1) + floatIn(id, number - 2)),
    opponents: ids.map((id) => cells(id).map(({ opponent }) => ids.indexOf(opponent))),
    apart: settings.restrictions.map(({ who, strength }) => ({ players: who.players, strength })),
    byeWishes: Object.fromEntries(wishes.map(({ id, byePreference }) => [id, byePreference.wish])),
  }
  const ranked = playersOf(input)
  return {
    round,
    input,
    ranked,
    cells,
    player: (id) => ranked.find((each) => each.id === id),
    scoreOf: (id) => scoreIn(id, number),
    absent: idsOf(players.filter(({ id, firstRound }) => firstRound <= number && !ids.includes(id))),
    answer: {
      pairs: round.boards.map(({ white, black }) => [white, black]).filter(([white]) => ids.includes(white)),
      byes: round.byes
        .filter(({ kind }) => kind === 'pairing-allocated')
        .map(({ player }) => player)
        .filter((id) => ids.includes(id)),
    },
  }
}

/** The crosstable of the moment of pairing, beside today's. An absentee's score is not on record, so it is today's. */
export function thenAndToday(asPaired, tournament, number, category) {
  const [then, today] = [asPaired, tournament].map((each) => crosstableBefore(each, number, category))
  const absent = then.absent.filter((id) => today.absent.includes(id))
  return { ...then, today, absentOn: (score) => absent.filter((id) => today.scoreOf(id) === score) }
}

/** The same crosstable, as far as spectators know the rules. */
export const withoutOwnRules = (table) => ({
  ...table,
  isPlain: true,
  input: { ...table.input, apart: [], byeWishes: {} },
})

export const opponentIn = ({ pairs }, id) => pairs.find((pair) => pair.includes(id))?.find((each) => each !== id)

export const idsOf = (players) => players.map(({ id }) => id)

/** A bracket of any pairing of the round. A pair belongs to the bracket of its lower player. */
export function bracketOf({ ranked, player }, answer, score) {
  const opponent = ({ id }) => player(opponentIn(answer, id))
  const reaches = (each) => (opponent(each)?.score ?? -1) <= score
  const mdps = ranked.filter((each) => each.score > score && reaches(each))
  const residents = ranked.filter((each) => each.score === score)
  const members = [...mdps, ...residents]
  const pairs = members
    .map((each) => [each, opponent(each)])
    .filter(([one, other]) => other?.score === score && other.rank > one.rank)
  const mdpPairs = pairs.filter(([higher]) => higher.score > score)
  return {
    score,
    mdps,
    residents,
    members,
    pairs,
    mdpPairs,
    remainder: residents.filter((each) => !mdpPairs.flat().includes(each)),
    downfloaters: members.filter((each) => !pairs.flat().includes(each)),
  }
}

/** Plain backtracking: whether all of these can be paired. */
export const canPair = ([first, ...rest], mayMeet) =>
  !first ||
  rest.some(
    (other) =>
      mayMeet(first, other) &&
      canPair(
        rest.filter((each) => each !== other),
        mayMeet,
      ),
  )
