import { isTeamEvent } from '../../../core/systems/traits'
import { blankBoards } from '../../../core/tournament/boards'
import { randomEdit } from '../hand-edits/random-edits'

/** Commands as the screens give them: about what is on screen, and with what they expect there. */

const RESULTS = ['1-0', '1/2-1/2', '0-1']

/** Mostly the newest, whose id may be one that this desk gave out. */
const recent = (list, { oneIn, pick }) => pick(oneIn(3) ? list : list.slice(-2))

const roundInPlay = ({ rounds }) => rounds.find((round) => blankBoards(round).length > 0) ?? rounds.at(-1)

const resultFor = ({ number, white, black, result }, { pick }) => ({
  board: number,
  result: pick(RESULTS),
  expect: { white, black, result },
})

export function anyResult(tournament, chance) {
  const round = chance.oneIn(5) ? chance.pick(tournament.rounds) : roundInPlay(tournament)
  const board = round && chance.pick(round.boards)
  return board && { type: 'set-result', round: round.number, ...resultFor(board, chance) }
}

function restOfRound(tournament, chance) {
  const round = roundInPlay(tournament)
  const results = round ? blankBoards(round).map((board) => resultFor(board, chance)) : []
  return results.length > 0 && { type: 'set-results', round: round.number, results }
}

const newcomer = ({ settings }, { between, oneIn }, name) => ({
  name,
  fideRating: between(1400, 2500),
  categories: oneIn(2) ? settings.categories.slice(-1).map(({ id }) => id) : [],
})

const lateEntry = (t, d, name) =>
  isTeamEvent(t.settings) && d.oneIn(2)
    ? { type: 'add-teams', teams: [{ name, players: ['a', 'b'].map((seat) => newcomer(t, d, `${name}${seat}`)) }] }
    : { type: 'add-players', players: [newcomer(t, d, name)] }

const about = (listOf, make) => (t, d, name) => {
  const one = recent(listOf(t), d)
  return one && make(one, t, d, name)
}
const aboutPlayer = (make) => about((t) => t.players, make)
const aboutTeam = (make) => about((t) => t.teams, make)
const aboutCategory = (make) => about((t) => t.settings.categories, make)

const aboutLastRound =
  (type, more = () => ({})) =>
  ({ rounds }, chance) =>
    rounds.length > 0 && {
      type,
      round: rounds.length,
      ...more({ expect: { pairedAt: rounds.at(-1).pairedAt } }, chance),
    }

const asSeen = (seen) => seen

function anySetting({ settings }, { pick, oneIn }, name) {
  const changes = pick([{ name }, { lateEntryHalfPoints: oneIn(2) }, { postponedGames: oneIn(2) }])
  const [field] = Object.keys(changes)
  return { type: 'update-settings', changes, expect: { [field]: settings[field] } }
}

/** Each with how often it is picked. `name` is new each time and is never edited, so it tells who is meant. */
const GENERATORS = [
  [8, anyResult],
  [10, restOfRound],
  [12, (t) => ({ type: 'pair-round', round: t.rounds.length + 1, numbers: 'keep' })],
  [8, lateEntry],
  [
    3,
    aboutPlayer(({ id, club }, _t, _d, name) => ({
      type: 'edit-player',
      player: id,
      changes: { club: name },
      expect: { club },
    })),
  ],
  [
    2,
    aboutPlayer(({ id, club }, t, d, name) => ({
      type: 'update-players',
      updates: [{ player: id, changes: { club: name }, expect: { club } }],
      players: d.oneIn(2) ? [newcomer(t, d, name)] : [],
    })),
  ],
  [
    3,
    aboutPlayer(({ id }, t, d) => ({
      type: 'set-absence',
      player: id,
      rounds: [t.rounds.length + 1],
      kind: d.pick(['half', 'zero', null]),
    })),
  ],
  [2, aboutPlayer(({ id }, _, d) => ({ type: 'set-status', player: id, status: d.pick(['withdrawn', 'active']) }))],
  [1, aboutPlayer(({ id }) => ({ type: 'remove-player', player: id }))],
  [1, aboutPlayer(({ id }, t) => ({ type: 'exchange-numbers', players: [id, t.players[0].id] }))],
  [
    1,
    aboutPlayer(({ id }, t, _, name) => ({
      type: 'save-restriction',
      restriction: {
        name,
        who: { kind: 'players', players: [id, t.players[0].id] },
        rounds: { kind: 'all' },
        strength: 'weak-wish',
      },
    })),
  ],
  [
    1,
    about(
      (t) => t.settings.restrictions,
      ({ id }) => ({ type: 'remove-restriction', restriction: id }),
    ),
  ],
  [2, (_t, _d, name) => ({ type: 'save-category', category: { name } })],
  [
    2,
    aboutCategory(({ id }, t, d) => ({
      type: 'edit-player',
      player: recent(t.players, d).id,
      changes: { categories: [id] },
    })),
  ],
  [1, aboutCategory(({ id }) => ({ type: 'remove-category', category: id }))],
  [
    2,
    aboutTeam(({ id, roster }, t, d) => ({
      type: 'edit-team',
      team: id,
      roster: [...roster, recent(t.players, d).id],
    })),
  ],
  [2, aboutTeam(({ id }, t) => ({ type: 'set-team-absence', team: id, rounds: [t.rounds.length + 1], kind: 'zero' }))],
  [2, anySetting],
  [2, aboutLastRound('pair-again', (seen) => ({ ...seen, numbers: 'keep' }))],
  [2, aboutLastRound('unpair-round', asSeen)],
  [1, () => ({ type: 'unpair-schedule' })],
  [1, () => ({ type: 'set-starting-numbers', method: 'lot' })],
  [3, aboutLastRound('publish-round', (seen, { pick }) => ({ ...seen, level: pick(['standings', 'draft']) }))],
  [3, aboutLastRound('draw-start-position')],
  [3, randomEdit],
  [
    8,
    ({ rounds }, { oneIn }) => {
      const round = rounds.find(({ handEdit }) => handEdit)?.number
      return round && { type: oneIn(3) ? 'discard-hand-edit' : 'finish-hand-edit', round }
    },
  ],
].flatMap(([weight, generate]) => Array(weight).fill(generate))

/** The rules may still refuse it. */
export const anyCommand = (tournament, chance, name) =>
  chance.pick(GENERATORS)(tournament, chance, name) || anyCommand(tournament, chance, name)
