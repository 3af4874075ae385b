import { expect, test } from 'vitest'
import { classify } from '../../../core/systems/dutch/preview/classify'
import { tableFor } from '../../../core/systems/dutch/preview/fates'
import { inputsAt } from '../../../core/systems/dutch/preview/inputs'
import { positionOf } from '../../../core/systems/dutch/preview/position'
import { questionOf } from '../../../core/systems/dutch/preview/question'
import { resultLettersOf } from '../../../core/systems/dutch/preview/results'
import { whyNoPreview } from '../../../core/systems/dutch/preview-availability'
import { blankBoards } from '../../../core/tournament/boards'
import { shuffled } from '../../../core/tournament/lots'
import { dice } from '../random-commands'
import { attemptConfirmed, event, runConfirmed } from '../support'
import { Memory, wholeInput } from './support'

const ENDINGS = ['1-0', '1/2-1/2', '0-1']

/** Few positions leave the colours of a certain pair open. The first seeds do. */
const SEEDS = [
  118,
  203,
  239,
  299,
  459,
  ...Array.from({ length: 100 * Number(process.env.ROUNDCALL_DEPTH ?? 1) }, (_, index) => index + 1),
]

const tryTo = (tournament, command) => attemptConfirmed(tournament, command).tournament ?? tournament

function anyEvent({ between, pick, oneIn }) {
  const players = Array.from({ length: oneIn(5) ? between(4, 7) : between(8, 27) }, (_, index) => ({
    name: `Player ${index}`,
    fideRating: 10 * between(140, 240),
    club: pick(['', '', 'North', 'South']),
  }))
  const extraPoints = { kind: 'acceleration', bands: [{ rating: 2000, points: 50 }], counted: false }
  const scoring = { win: 300, draw: 200, loss: 100, pairingAllocatedBye: 200, zeroPointBye: 0, forfeitLoss: 0 }
  const settings = pick([
    oneIn(2) ? {} : { scoring },
    { baku: true },
    { matchFormat: true },
    { extraPoints },
    { byePreferences: true },
  ])
  const entered = event({ players, roundCount: pick([4, 6, 8]), postponedGames: true, ...settings })
  const commands = [
    { type: 'save-category', category: { name: 'Under 1900', maxRating: 1899 } },
    { type: 'update-settings', changes: { pairByCategory: oneIn(4) } },
    { type: 'edit-player', player: 'p5', changes: { byePreference: { wish: pick(['must', 'never']), rounds: null } } },
    {
      type: 'save-restriction',
      restriction: { who: { kind: 'club', only: ['North'] }, strength: pick(['rule', 'strong-wish', 'weak-wish']) },
    },
  ]
  return commands.reduce(tryTo, entered)
}

function anyDisturbance({ players, rounds }, { between, pick }) {
  const [player, other, round] = [pick(players).id, pick(players).id, rounds.length]
  return pick([
    { type: 'set-absence', player, rounds: [round + 1], kind: pick(['zero', 'half', 'full']) },
    { type: 'set-status', player, status: pick(['withdrawn', 'away', 'active']) },
    { type: 'add-players', players: [{ name: `Late ${players.length}`, fideRating: 10 * between(140, 240) }] },
    { type: 'postpone-game', round: Math.max(round, 1), board: between(1, 4), by: 'black' },
    {
      type: 'save-restriction',
      restriction: { who: { kind: 'players', players: [player, player === other ? 'p99' : other] } },
    },
  ])
}

/** A few rounds with forfeits, byes, late entries and withdrawals, and then some results of the last two cleared. */
function anyPosition(seed, openGames) {
  const chance = dice(seed)
  let tournament = anyEvent(chance)
  const rounds = chance.between(1, tournament.settings.roundCount - 1)
  for (let turn = 0; turn < rounds && tournament.rounds.length < rounds; turn++) {
    tournament = tryTo(tournament, { type: 'pair-round', round: tournament.rounds.length + 1, numbers: 'keep' })
    for (let count = chance.below(4); count > 0; count--)
      tournament = tryTo(tournament, anyDisturbance(tournament, chance))
    for (const round of tournament.rounds) {
      for (const { number } of blankBoards(round)) {
        const result = chance.pick(chance.oneIn(10) ? ['1-0 FF', '0-0 FF', '1/2-0', '0-1 U'] : ENDINGS)
        tournament = runConfirmed(tournament, { type: 'set-result', round: round.number, board: number, result })
      }
    }
  }
  const games = tournament.rounds
    .slice(chance.oneIn(3) ? -2 : -1)
    .flatMap((round) => round.boards.map(({ number }) => ({ round: round.number, board: number })))
  const cleared = shuffled(games, seed).slice(0, openGames)
  return cleared.map((game) => ({ type: 'set-result', ...game, result: null })).reduce(tryTo, tournament)
}

/** Enters every combination with the arbiter's own commands, and pairs the round. */
function everyWorld(tournament, games, endings = []) {
  if (games.length === 0) {
    const round = tournament.rounds.length + 1
    const paired = attemptConfirmed(tournament, { type: 'pair-round', round, numbers: 'keep' })
    if (paired.refusal) expect(['no-legal-pairing', 'bye-preferences-block']).toContain(paired.refusal.code)
    return [{ endings, round: paired.tournament?.rounds[round - 1] ?? { boards: [], byes: [], unpairable: true } }]
  }
  return ENDINGS.flatMap((result) =>
    everyWorld(runConfirmed(tournament, { type: 'set-result', ...games[0], result }), games.slice(1), [
      ...endings,
      result,
    ]),
  )
}

function placeIn({ round }, player) {
  const board = round.boards.find(({ white, black }) => white === player || black === player)
  if (!board) return { opponent: round.unpairable ? 'nobody' : 'bye' }
  const colour = board.white === player ? 'white' : 'black'
  return { number: board.number, colour, opponent: colour === 'white' ? board.black : board.white }
}

const distinct = (values) => [...new Set(values)].sort()
const rangeOf = (numbers) => (numbers.length > 0 ? { from: Math.min(...numbers), to: Math.max(...numbers) } : null)

/** The games in which another result, with all the others the same, can change what is seen. */
function deciding(worlds, seen) {
  const values = worlds.map((world) => JSON.stringify(seen(world)))
  return [...worlds[0].endings.keys()].filter((game) => {
    const apartFromIt = Map.groupBy(values, (_, at) => worlds[at].endings.toSpliced(game, 1).join())
    return [...apartFromIt.values()].some((group) => distinct(group).length > 1)
  })
}

/** The preview as its definitions read, from the real rounds alone. */
function expectedOf(worlds, entrants) {
  const expected = { boards: [], openPlayers: [], byes: [] }
  for (const player of entrants) {
    const places = worlds.map((world) => placeIn(world, player))
    const opponents = distinct(places.map(({ opponent }) => opponent))
    const range = rangeOf(places.flatMap(({ number }) => number ?? []))
    if (opponents.length > 1 || opponents[0] === 'nobody') {
      expected.openPlayers.push({
        player,
        opponents: opponents.filter((each) => each !== 'bye' && each !== 'nobody'),
        mayGetBye: opponents.includes('bye'),
        boards: range,
        decidedBy: deciding(worlds, (world) => ({ ...placeIn(world, player), number: 0 })),
      })
    } else if (opponents[0] === 'bye') expected.byes.push(player)
    else if (places[0].colour === 'white') {
      const seated = { white: player, black: opponents[0] }
      const moves = { ...range, decidedBy: deciding(worlds, (world) => placeIn(world, player)) }
      if (places.some(({ colour }) => colour === 'black')) {
        expected.boards.push({ kind: 'colours-open', players: distinct(Object.values(seated)), ...moves })
      } else if (range.from < range.to) expected.boards.push({ kind: 'may-shift', ...seated, ...moves })
      else expected.boards.push({ kind: 'fixed', number: range.from, ...seated })
    }
  }
  for (const number of distinct(worlds.flatMap(({ round }) => round.boards.map((board) => board.number)))) {
    const seated = ({ round }) => round.boards.flatMap((it) => (it.number === number ? [it.white, it.black] : []))
    const players = distinct(worlds.flatMap(seated))
    if (!expected.openPlayers.some(({ player }) => players.includes(player))) continue
    expected.boards.push({ kind: 'open', number, players, decidedBy: deciding(worlds, seated) })
  }
  return { ...expected, unpairable: worlds.filter(({ round }) => round.unpairable).length }
}

const inAnyOrder = (items) =>
  items
    .map((item) => Object.entries(item).map(([key, value]) => [key, Array.isArray(value) ? value.toSorted() : value]))
    .map((entries) => JSON.stringify(entries.sort()))
    .sort()

function expectTableToHold(table, worlds, player) {
  const covers = (row, world) => table.decidedBy.every((game, at) => row.endings[at].includes(world.endings[game]))
  expect(worlds.map((world) => table.rows.filter((row) => covers(row, world)).length)).toEqual(worlds.map(() => 1))
  for (const row of table.rows) {
    const places = worlds.filter((world) => covers(row, world)).map((world) => placeIn(world, player))
    const said = { game: `${row.opponent} ${row.colour}`, bye: 'bye ', 'no-legal-pairing': 'nobody ' }[row.kind]
    expect(distinct(places.map(({ opponent, colour = '' }) => `${opponent} ${colour}`))).toEqual([said])
    expect(row.boards ?? null).toEqual(rangeOf(places.flatMap(({ number }) => number ?? [])))
  }
}

/** Stricter than equal boards: the engine is asked the very same, whether or not this position would show a slip. */
function expectSameInputs(tournament, worlds) {
  const inputsOf = inputsAt(positionOf(tournament), resultLettersOf(tournament.rounds))
  const differing = worlds.filter(({ round }, combination) => {
    const real = round.pairedWith?.fields.map(({ input }) => input)
    return real && JSON.stringify(real) !== JSON.stringify(inputsOf(combination).map(wholeInput))
  })
  expect(differing.map(({ endings }) => endings)).toEqual([])
}

function compare(tournament, seen) {
  const games = tournament.rounds.flatMap((round) =>
    blankBoards(round).map(({ number }) => ({ round: round.number, board: number })),
  )
  const question = questionOf(tournament)
  expect(question.games).toEqual(games)
  const seatings = new Memory().seatingsOf(tournament)
  const preview = classify(question, seatings)
  const worlds = everyWorld(tournament, games)
  const real = worlds.find(({ round }) => !round.unpairable)?.round
  const allocated = real?.byes.filter(({ kind }) => kind === 'pairing-allocated').map(({ player }) => player)
  const entrants = real
    ? [...real.boards.flatMap(({ white, black }) => [white, black]), ...allocated]
    : question.entrants
  const expected = expectedOf(worlds, entrants)

  expectSameInputs(tournament, worlds)
  expect(inAnyOrder(preview.boards)).toEqual(inAnyOrder(expected.boards))
  expect(inAnyOrder(preview.openPlayers)).toEqual(inAnyOrder(expected.openPlayers))
  expect([distinct(preview.byes), preview.unpairable]).toEqual([distinct(expected.byes), expected.unpairable])
  for (const { player } of preview.openPlayers.slice(0, 3)) {
    expectTableToHold(tableFor(question, seatings, player), worlds, player)
  }

  for (const { kind } of preview.boards) seen.add(kind)
  if (preview.byes.length > 0) seen.add('certain bye')
  if (preview.openPlayers.some(({ mayGetBye }) => mayGetBye)) seen.add('open bye')
  if (preview.unpairable > 0) seen.add('unpairable')
  if (distinct(games.map(({ round }) => round)).length > 1) seen.add('two rounds')
  if (games.length === 6) seen.add('six games')
}

test('the preview is what entering every combination and pairing gives', {
  timeout: 600_000,
}, () => {
  const seen = new Set()
  for (const seed of SEEDS) {
    const tournament = anyPosition(seed, seed % 50 === 2 ? 6 : seed % 5)
    if (whyNoPreview(tournament)) continue
    try {
      compare(tournament, seen)
    } catch (error) {
      throw new Error(`Seed ${seed}`, { cause: error })
    }
  }
  const rarer = ['certain bye', 'open bye', 'unpairable', 'two rounds', 'six games']
  expect(distinct(seen)).toEqual(distinct(['fixed', 'may-shift', 'colours-open', 'open', ...rarer]))
})
