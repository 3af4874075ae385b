import { event, idOf, pair, runConfirmed } from '../support'

/** Ana-Dev, Eva-Ben, Cai-Fay, and Gus has the bye. */
export const firstRound = () => pair(event({ players: 7 }))

const NAMED = ['player', 'other', 'white', 'black']

/** The command for an edit whose players are given by name. */
export function editOf(tournament, edit, { round = tournament.rounds.length, ...rest } = {}) {
  const fields = Object.entries(edit).map(([key, value]) => [
    key,
    NAMED.includes(key) ? idOf(tournament, value) : value,
  ])
  return { type: 'edit-round', round, edit: Object.fromEntries(fields), ...rest }
}

export const edited = (tournament, ...edits) =>
  edits.reduce((before, edit) => runConfirmed(before, editOf(before, edit)), tournament)

export const trade = (player, other) => ({ kind: 'trade-seats', player, other })

export const takeOff = (player, bye = 'zero') => ({ kind: 'take-off', player, bye })

export const newBoard = (white, black, board) => ({ kind: 'new-board', white, black, board })

export const finishOf = (tournament, rest = {}) => ({
  type: 'finish-hand-edit',
  round: tournament.rounds.length,
  ...rest,
})

export const finished = (tournament) => runConfirmed(tournament, finishOf(tournament))

export const arrives = (tournament, ...names) =>
  runConfirmed(tournament, { type: 'add-players', players: names.map((name) => ({ name, fideRating: 1500 })) })

/** The last team is a player short. */
export function league(names, roundCount = 3, system = 'team-swiss') {
  const teams = names.map((name, team) => ({
    name,
    players: Array.from({ length: team === names.length - 1 ? 3 : 4 }, (_, board) => ({
      name: `${name} ${board + 1}`,
      fideRating: 2400 - 100 * team - board,
    })),
  }))
  return runConfirmed(event({ system, players: 0, roundCount }), { type: 'add-teams', teams })
}

export const editMatches = (tournament, edit, round = tournament.rounds.length) =>
  runConfirmed(tournament, { type: 'edit-matches', round, edit })
