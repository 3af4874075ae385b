import { ABSENCE_KINDS, BYE_WISHES, PUBLICATION_LEVELS, RESULT_CODES } from '../../core/model'
import { blankBoards } from '../../core/tournament/boards'
import { lots } from '../../core/tournament/lots'
import { event } from './support'

/** Seeded chance, in the forms that the generators need. */
export function dice(seed) {
  const below = lots(seed)
  return {
    below,
    between: (low, high) => low + below(high - low + 1),
    oneIn: (count) => below(count) === 0,
    pick: (items) => items[below(Math.max(1, items.length))],
  }
}

/** Now and then someone who does not exist. */
const anyPlayer = (tournament, { pick, oneIn }) => (oneIn(30) ? undefined : pick(tournament.players)?.id) ?? 'p9999'

const anyRound = (tournament, { between, oneIn }) =>
  oneIn(3) ? between(1, tournament.rounds.length + 2) : Math.max(1, tournament.rounds.length)

function anyGame(tournament, chance) {
  const round = anyRound(tournament, chance)
  return { round, board: chance.between(1, (tournament.rounds[round - 1]?.boards.length ?? 0) + 1) }
}

const anyResult = ({ pick, oneIn }) => pick(oneIn(5) ? RESULT_CODES : ['1-0', '1/2-1/2', '0-1'])

const anyDetails = ({ between, pick, oneIn }) => ({
  name: `${pick(['Adler', 'Əliyev', "O'Neil", 'de Vries', 'Zeman'])}, ${between(1, 999)}`,
  fideRating: oneIn(8) ? null : 50 * between(28, 48),
  club: pick(['', 'North', 'South', 'East', 'West', 'Centre']),
})

const scoring = (win, draw, pairingAllocatedBye) => ({
  scoring: { win, draw, loss: 0, pairingAllocatedBye, zeroPointBye: 0, forfeitLoss: 0 },
})

const anySettings = ({ between, pick, oneIn }) =>
  pick([
    { roundCount: between(3, 9) },
    { baku: oneIn(2) },
    { postponedGames: !oneIn(4) },
    { lateEntryHalfPoints: oneIn(2) },
    { lateEntryNumbers: pick(['by-rating', 'behind-the-field']) },
    { initialColour: pick(['white', 'black', null]) },
    { paidAbsences: oneIn(2) ? null : { perPlayer: 1, lastRound: 3 } },
    { byePreferences: oneIn(2) },
    { chess960: oneIn(2) },
    { firstBoard: pick([1, 3, 41]) },
    { extraPoints: oneIn(2) ? null : { kind: 'acceleration', bands: [{ rating: 2000, points: 50 }], counted: false } },
    { matchFormat: oneIn(2) },
    { pairByCategory: oneIn(2) },
    pick([scoring(100, 50, 100), scoring(300, 100, 300), scoring(200, 100, 100)]),
  ])

function anyCategories(maxRating) {
  const category = { name: 'Under 1900', maxRating }
  if (maxRating % 2 === 0) return { type: 'save-category', category }
  return { type: 'add-categories', categories: [category, { name: 'Unrated', unratedOnly: true }] }
}

function anyRestriction(tournament, chance) {
  const players = [...new Set([anyPlayer(tournament, chance), anyPlayer(tournament, chance)])]
  return {
    who: players.length < 2 || chance.oneIn(3) ? { kind: 'club', only: ['North'] } : { kind: 'players', players },
    rounds: chance.pick([{ kind: 'all' }, { kind: 'first', count: 2 }, { kind: 'last', count: 1 }]),
    strength: chance.pick(['rule', 'rule', 'rule', 'strong-wish', 'weak-wish']),
  }
}

function finishRound(tournament, chance) {
  const round = tournament.rounds.find((each) => blankBoards(each).length > 0)
  const boards = round ? blankBoards(round) : [{ number: 1 }]
  const results = boards.map(({ number }) => ({ board: number, result: anyResult(chance) }))
  return { type: 'set-results', round: round?.number ?? 1, results }
}

function pairRound(tournament, { oneIn, pick }) {
  const round = tournament.rounds.length + (oneIn(12) ? 2 : 1)
  return { type: 'pair-round', round, numbers: pick([undefined, 'keep', 'renumber']), postponeBlanks: oneIn(8) }
}

/** Each generator with how often it is picked. `t` is the tournament and `d` the dice. */
export const GENERATORS = [
  [12, pairRound],
  [12, finishRound],
  [6, (t, d) => ({ type: 'set-result', ...anyGame(t, d), result: d.oneIn(6) ? null : anyResult(d) })],
  [1, (t, d) => ({ type: 'set-result', ...anyGame(t, d), result: '1-0', expect: { white: anyPlayer(t, d) } })],
  [1, (t, d) => ({ type: 'correct-for-rating', ...anyGame(t, d), result: anyResult(d) })],
  [3, (t, d) => ({ type: 'postpone-game', ...anyGame(t, d), by: 'black', countsAs: d.oneIn(8) ? '0-0' : undefined })],
  [1, (t, d) => ({ type: d.pick(['cancel-postponement', 'write-off-game']), ...anyGame(t, d) })],
  [1, (t, d) => ({ type: 'unpair-round', round: anyRound(t, d) })],
  [1, (t, d) => ({ type: 'pair-again', round: anyRound(t, d), numbers: 'keep' })],
  [4, (t, d) => ({ type: 'publish-round', round: anyRound(t, d), level: d.pick(PUBLICATION_LEVELS) })],
  [3, (_, d) => ({ type: 'set-publishing', visibility: d.pick(['private', 'link']), newRounds: 'results' })],
  [1, (_, d) => ({ type: 'set-publishing', names: d.pick(['full', 'initial']), hideClubs: d.pick([true, false]) })],
  [1, (_, d) => ({ type: 'set-logo', logo: d.pick([null, 'data:image/png;base64,iVBORw0KGgoAAAA=']) })],
  [3, (_, d) => ({ type: 'add-players', players: Array.from({ length: d.between(1, 2) }, () => anyDetails(d)) })],
  [2, (t, d) => ({ type: 'edit-player', player: anyPlayer(t, d), changes: anyDetails(d) })],
  [
    1,
    (t, d) => ({
      type: 'update-players',
      updates: [1, 2].map(() => ({ player: anyPlayer(t, d), changes: { fideRating: d.between(1400, 2400) } })),
      players: d.oneIn(2) ? [anyDetails(d)] : [],
    }),
  ],
  [
    1,
    (t, d) => ({
      type: 'edit-player',
      player: anyPlayer(t, d),
      changes: { byePreference: { wish: d.pick(BYE_WISHES), rounds: null } },
    }),
  ],
  [2, (t, d) => ({ type: 'remove-player', player: d.oneIn(2) ? t.players.at(-1)?.id : anyPlayer(t, d) })],
  [
    4,
    (t, d) => ({
      type: 'set-absence',
      player: anyPlayer(t, d),
      rounds: [anyRound(t, d) + d.below(2)],
      kind: d.pick([...ABSENCE_KINDS, null]),
    }),
  ],
  [
    3,
    (t, d) => ({
      type: 'set-status',
      player: anyPlayer(t, d),
      status: d.pick(['active', 'active', 'active', 'away', 'withdrawn', 'expelled']),
    }),
  ],
  [1, (t, d) => ({ type: 'edit-player', player: anyPlayer(t, d), changes: { hidden: !d.oneIn(3) } })],
  [1, () => ({ type: 'renumber' })],
  [1, (t, d) => ({ type: 'exchange-numbers', players: [anyPlayer(t, d), anyPlayer(t, d)] })],
  [4, (_, d) => ({ type: 'update-settings', changes: anySettings(d) })],
  [1, (t, d) => ({ type: 'save-restriction', restriction: anyRestriction(t, d) })],
  [1, (t, d) => ({ type: 'remove-restriction', restriction: d.pick(t.settings.restrictions)?.id ?? 'r9999' })],
  [1, (_, d) => anyCategories(d.between(1800, 1899))],
  [1, (t, d) => ({ type: 'draw-start-position', round: anyRound(t, d) })],
]

/** A well-formed command for the tournament as it stands. Many are meant to be refused. */
export function randomCommand(tournament, chance, generators = GENERATORS) {
  const [, generate] = chance.pick(generators.flatMap((entry) => Array(entry[0]).fill(entry)))
  return JSON.parse(JSON.stringify(generate(tournament, chance)))
}

/** A Swiss to send random commands to. Some begin in match format, with Baku, or paired by category. */
export function randomEvent(chance) {
  const players = Array.from({ length: chance.between(6, 21) }, () => anyDetails(chance))
  const settings = chance.pick([{}, {}, { postponedGames: true }, { baku: true }, { matchFormat: true }])
  return event({ players, roundCount: 2 * chance.between(2, 4), ...settings })
}
