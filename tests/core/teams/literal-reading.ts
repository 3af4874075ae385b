// C.04.6 read literally: every set of upfloaters and every pairing is listed and compared.
// It shares no code with the engine, and judges it on small fields.

const other = (colour) => (colour === 'white' ? 'black' : 'white')
const sum = (numbers) => numbers.reduce((total, each) => total + Number(each), 0)
const without = (teams, gone) => teams.filter((team) => !gone.includes(team))
const difference = ({ colours }) => sum(colours.map((colour) => (colour === 'white' ? 1 : -1)))

/** The item whose list of numbers is lexicographically first. */
function first(items, keyOf) {
  const compare = (a, b) => a.key.map((value, at) => value - b.key[at]).find((lead) => lead !== 0) ?? 0
  return items.map((item) => ({ item, key: keyOf(item) })).sort(compare)[0]?.item
}

function* pairingsOf([team, ...rest]) {
  if (!team) yield []
  for (const opponent of rest) {
    if (team.barred.includes(opponent.tpn - 1)) continue
    for (const pairs of pairingsOf(without(rest, [opponent]))) yield [[team, opponent], ...pairs]
  }
}

const canBePaired = (teams) => !pairingsOf(teams).next().done

const subsets = ([team, ...rest], size) => {
  if (size === 0) return [[]]
  return team ? [...subsets(rest, size - 1).map((set) => [team, ...set]), ...subsets(rest, size)] : []
}

function split(unpaired) {
  const top = Math.max(...unpaired.map(({ score }) => score))
  return [unpaired.filter(({ score }) => score === top), unpaired.filter(({ score }) => score < top)]
}

function smallestFeasibleSets(residents, lower) {
  for (let size = residents.length % 2; size <= lower.length; size += 2) {
    const sets = subsets(lower, size).filter(
      (set) => canBePaired([...residents, ...set]) && canBePaired(without(lower, set)),
    )
    if (sets.length > 0) return sets
  }
  return []
}

function excess(lower, set) {
  const [next, rest] = split(lower).map((teams) => without(teams, set))
  return next.length === 0 ? 0 : smallestFeasibleSets(next, rest)[0].length - (next.length % 2)
}

function preference(team, { colourPreferences: type, round, roundCount }) {
  const [cd, lastTwo] = [difference(team), team.colours.slice(-2).join()]
  const firm = (colour) => ({ colour, strong: type === 'type-b' })
  const mild = (colour) => (type === 'type-b' ? { colour, strong: false } : null)
  if (type === 'none' || team.colours.length === 0) return null
  if (cd <= -2) return firm('white')
  if (cd >= 2) return firm('black')
  if ((cd === 0 || cd === -1) && lastTwo === 'black,black') return firm('white')
  if ((cd === 0 || cd === 1) && lastTwo === 'white,white') return firm('black')
  if (cd === -1) return mild('white')
  if (cd === 1) return mild('black')
  return round === roundCount ? null : mild(other(team.colours.at(-1)))
}

function colourOfFirstTeam(a, b, initialColour) {
  if (a.colours.length === 0 && b.colours.length === 0) return a.place % 2 === 1 ? initialColour : other(initialColour)
  if (a.wish && !b.wish) return a.wish.colour
  if (b.wish && !a.wish) return other(b.wish.colour)
  if (a.wish && a.wish.colour !== b.wish.colour) return a.wish.colour
  if (a.wish && a.wish.strong !== b.wish.strong) return a.wish.strong ? a.wish.colour : other(b.wish.colour)
  if (difference(a) !== difference(b)) return difference(a) < difference(b) ? 'white' : 'black'
  for (let back = 1; back <= Math.min(a.colours.length, b.colours.length); back++) {
    if (a.colours.at(-back) !== b.colours.at(-back)) return other(a.colours.at(-back))
  }
  if (a.wish) return a.wish.colour
  return a.colours.length > 0 ? other(a.colours.at(-1)) : b.colours.at(-1)
}

function coloured(pair, initialColour) {
  const a = first(pair, ({ score, secondaryScore, tpn }) => [-score, -secondaryScore, tpn])
  const [b] = without(pair, [a])
  return colourOfFirstTeam(a, b, initialColour) === 'white' ? [a.id, b.id] : [b.id, a.id]
}

/** The pairs, in no particular order, and the bye; or null. */
export function pairLiterally(input) {
  const floatsCount = input.round <= input.roundCount - 2
  const teams = input.teams.map((team, index) => ({ ...team, tpn: index + 1, wish: preference(team, input) }))
  const eligible = teams.filter((team) => team.mayTakeBye && canBePaired(without(teams, [team])))
  const bye =
    teams.length % 2 === 1 ? first(eligible, ({ score, colours, tpn }) => [score, -colours.length, -tpn]) : null
  let unpaired = without(teams, [bye])
  if (!canBePaired(unpaired)) return null

  const pairs = []
  while (unpaired.length > 0) {
    const [residents, lower] = split(unpaired)
    const upfloaters = first(smallestFeasibleSets(residents, lower), (set) => [
      ...set
        .map(({ score }) => score)
        .sort((a, b) => a - b)
        .map((score) => -score),
      excess(lower, set),
      floatsCount ? sum(set.map(({ floater }) => floater)) : 0,
      ...set.toSorted((a, b) => b.score - a.score || a.tpn - b.tpn).map(({ tpn }) => tpn),
    ])
    const bracket = [...residents, ...upfloaters].sort((a, b) => a.tpn - b.tpn)
    const clash = ([a, b]) => Boolean(a.wish && a.wish.colour === b.wish?.colour)
    const facing = (a, b) => floatsCount && a.floater && upfloaters.includes(b)
    const best = first([...pairingsOf(bracket)], (pairing) => [
      sum(pairing.map(clash)),
      sum(pairing.map((pair) => clash(pair) && pair.every(({ wish }) => wish.strong))),
      sum(pairing.flatMap(([a, b]) => [facing(a, b), facing(b, a)])),
      ...pairing.map(([top]) => top.tpn),
      ...pairing.map(([, bottom]) => bottom.tpn),
    ])
    pairs.push(...best.map((pair) => coloured(pair, input.initialColour)))
    unpaired = without(lower, upfloaters)
  }
  return { pairs, byes: bye ? [bye.id] : [] }
}
