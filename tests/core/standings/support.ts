import { newPlayer, newRound, newTeam } from '../../../core/model/defaults'
import { defaultSettings, emptyTournament } from '../../../core/systems/defaults'
import { ranking } from '../../../core/views/ranking'

const POSTPONED = { by: null, countsAs: '1/2-1/2', agreedDate: null }

function boardOf(words, number, idOf) {
  const result = words.slice(1, -1).join(' ').replaceAll('½', '1/2')
  const board = { number, white: idOf(words[0]), black: idOf(words.at(-1)), result }
  if (result === 'postponed') return { ...board, result: null, postponed: POSTPONED }
  return result === '-' ? { ...board, result: null } : board
}

/**
 * An event written out by round: `'Ana 1-0 Ben'`, `'Ana 1-0 FF Ben'`, `'Ana - Ben'` while blank, `'Ana postponed Ben'`,
 * or a bye as `'Cai half'`. Players are numbered alphabetically and rated from 2000 down by 100. `players` changes
 * them by name; other options are settings.
 */
export function played(rounds, { players: details = {}, system = 'swiss', ...settings } = {}) {
  const lines = rounds.map((round) => round.map((line) => line.split(' ')))
  const seen = lines.flat().flatMap((words) => (words.length === 2 ? words[0] : [words[0], words.at(-1)]))
  const names = [...new Set([...seen, ...Object.keys(details)])].sort()
  const idOf = (name) => `p${names.indexOf(name) + 1}`
  return {
    ...emptyTournament({ ...defaultSettings('Club open', system, rounds.length), ...settings }),
    players: names.map((name, index) =>
      newPlayer(idOf(name), { name, pairingNumber: index + 1, fideRating: 2000 - 100 * index, ...details[name] }),
    ),
    rounds: lines.map((round, index) =>
      newRound({
        number: index + 1,
        system,
        origin: 'import',
        boards: round.filter((words) => words.length > 2).map((words, at) => boardOf(words, at + 1, idOf)),
        byes: round.filter((words) => words.length === 2).map(([name, kind]) => ({ player: idOf(name), kind })),
      }),
    ),
  }
}

const BOARD_RESULTS = { 1: ['1-0', '0-1'], '=': ['1/2-1/2', '1/2-1/2'], 0: ['0-1', '1-0'], '+': ['1-0 FF', '0-1 FF'] }

/**
 * A team event by round: `'Ash 1=0+ Bay'` gives the first team's result on each board, with `?` for a blank one, and
 * `'Cob half'` is a bye. A match can also be `[line, changes]`.
 */
export function playedByTeams(rounds, { system = 'team-swiss', team = {}, ...settings } = {}) {
  const lines = rounds.map((round) => round.map((each) => [each].flat()).map(([line, more]) => [line.split(' '), more]))
  const names = [...new Set(lines.flat().flatMap(([words]) => [words[0], words[2] ?? words[0]]))].sort()
  const idOf = (name) => `t${names.indexOf(name) + 1}`
  const seat = (name, board) => `p${100 * (names.indexOf(name) + 1) + board}`
  const defaults = defaultSettings('League', system, rounds.length)
  const teams = names.map((name, index) =>
    newTeam(idOf(name), { name, pairingNumber: index + 1, roster: [1, 2, 3, 4].map((board) => seat(name, board)) }),
  )
  const boardsOf = ([[home, results, away]], match) =>
    [...results].map((result, index) => {
      const [white, black] = (index % 2 ? [away, home] : [home, away]).map((name) => seat(name, index + 1))
      const place = { number: match + 1, board: index + 1 }
      return {
        number: 4 * match + index + 1,
        white,
        black,
        result: BOARD_RESULTS[result]?.[index % 2] ?? null,
        match: place,
      }
    })
  const roundOf = (round, index) => {
    const met = round.filter(([words]) => words.length === 3)
    const matches = met.map(([[home, , away], more], at) => {
      return { number: at + 1, white: idOf(home), black: idOf(away), forfeitedBy: null, score: null, ...more }
    })
    const teamByes = round.filter((each) => !met.includes(each)).map(([[name, kind]]) => ({ team: idOf(name), kind }))
    return newRound({ number: index + 1, system, origin: 'import', matches, teamByes, boards: met.flatMap(boardsOf) })
  }
  return {
    ...emptyTournament({ ...defaults, ...settings, team: { ...defaults.team, ...team } }),
    players: teams.flatMap(({ roster }) => roster.map((id) => newPlayer(id, { name: id }))),
    teams,
    rounds: lines.map(roundOf),
  }
}

export const rankedBy = (tournament, tieBreaks, options = {}) =>
  ranking({ ...tournament, settings: { ...tournament.settings, tieBreaks } }, options)

export const rowOf = (table, name) => [...table.rows, ...table.expelled].find((row) => row.name === name)

/** Such as `['1 Ana', '2 Ben', '2 Cai']`. */
export const order = (table) => table.rows.map((row) => `${row.rank ?? '-'} ${row.name}`)

export function workingOf(tournament, code, name, options = {}) {
  const table = rankedBy(tournament, [code], options)
  return table.working(rowOf(table, name).id, 0)
}

export const tieBreak = (tournament, code, name, options = {}) => workingOf(tournament, code, name, options).value
