import { newPlayer, newRound, newTeam } from '../../../core/model/defaults'
import { MAX_BOARDS, MAX_PLAYERS, MAX_ROUNDS } from '../../../core/model/limits'
import { traitsOf } from '../../../core/systems/traits'
import { lots } from '../../../core/tournament/lots'
import { event } from '../support'

const range = (length: number) => Array.from({ length }, (_, index) => index)

const LETTERS = 'aeiouklmnprstvbdgz'

/** Neighbours in the standings meet, as in a Swiss or a Keizer, though without any of their rules. */
const byScore = (field, scores, draw) =>
  field
    .map((entrant) => ({ entrant, key: (scores.get(entrant) ?? 0) + draw(1_000) / 4_000 }))
    .sort((one, other) => other.key - one.key)
    .map(({ entrant }) => entrant)

/** All but the first move on one seat a round, so that everyone meets everyone. */
function byRotation([first, ...others], round) {
  const seats = [first, ...others.map((_, seat) => others[(seat + round) % others.length])]
  return range(seats.length >> 1).flatMap((board) => [seats[board], seats.at(-1 - board)])
}

/**
 * A finished and published event of any size, made without an engine so that it takes no time. The stronger player
 * tends to win. `text` gives the names, of at most the length that it is told. `sections` are paired apart.
 */
export function largeEvent(system, { players: count, rounds: roundCount, boards = 4, sections = 1, text, settings }) {
  const draw = lots(count)
  const word = () =>
    range(7)
      .map((at) => (at ? LETTERS : LETTERS.toUpperCase())[draw(LETTERS.length)])
      .join('')
  const nameOf = text ?? ((length) => (length < 100 ? word() : `${word()}, ${word()}`))
  const { entrants, schedule } = traitsOf({ system })
  const empty = event({ system, players: 0, roundCount })
  const categories = range(sections > 1 ? sections : 0).map((at) => ({ id: `c${at + 1}`, name: nameOf(40) }))
  const players = range(count).map((at) =>
    newPlayer(`p${at + 1}`, {
      name: nameOf(100),
      club: nameOf(100),
      federation: 'NED',
      title: at % 10 === 0 ? 'WGM' : null,
      fideRating: 2_700 - Math.floor((1_300 * at) / count),
      pairingNumber: at + 1,
      categories: sections > 1 ? [`c${(at % sections) + 1}`] : [],
    }),
  )
  const teams = range(entrants === 'teams' ? Math.floor(count / boards) : 0).map((at) =>
    newTeam(`t${at + 1}`, {
      name: nameOf(80),
      pairingNumber: at + 1,
      roster: players.slice(at * boards, (at + 1) * boards).map(({ id }) => id),
    }),
  )
  const fields = range(sections).map((at) => (teams.length > 0 ? teams : players).filter((_, i) => i % sections === at))
  const scores = new Map()

  function game(white, black, one, other) {
    const luck = draw(1_000) + white.fideRating - black.fideRating
    const points = (Number(luck >= 380) + Number(luck > 620)) / 2
    scores.set(one, (scores.get(one) ?? 0) + points).set(other, (scores.get(other) ?? 0) + 1 - points)
    return { white: white.id, black: black.id, result: ['0-1', '1/2-1/2', '1-0'][2 * points] }
  }
  const seated = (team, board) => players[Number(team.roster[board].slice(1)) - 1]
  const gamesOf = ([one, other], match) =>
    teams.length === 0
      ? [game(one, other, one, other)]
      : range(boards).map((board) => {
          const [white, black] = board % 2 === 0 ? [one, other] : [other, one]
          const place = { number: match + 1, board: board + 1 }
          return { ...game(seated(white, board), seated(black, board), white, black), match: place }
        })

  const rounds = range(roundCount).map((round) => {
    const order = fields.flatMap((field) =>
      schedule === 'fixed' ? byRotation(field, round) : byScore(field, scores, draw),
    )
    const pairs = range(order.length >> 1).map((at) => order.slice(2 * at, 2 * at + 2))
    const matchOf = ([white, black], at) => ({
      number: at + 1,
      white: white.id,
      black: black.id,
      forfeitedBy: null,
      score: null,
    })
    return newRound({
      number: round + 1,
      system,
      origin: 'engine',
      publication: 'standings',
      boards: pairs.flatMap(gamesOf).map((board, at) => ({ ...board, number: at + 1 })),
      matches: teams.length > 0 ? pairs.map(matchOf) : [],
    })
  })
  const team = { ...empty.settings.team, boards, boardColours: 'WB'.repeat(boards).slice(0, boards) }
  return {
    ...empty,
    settings: { ...empty.settings, name: nameOf(120), team, categories, pairByCategory: sections > 1, ...settings },
    publishing: {
      visibility: 'listed',
      newRounds: 'standings',
      names: 'full',
      namesChosen: false,
      surnameFirst: false,
      hideClubs: false,
    },
    nextId: count + 1,
    players,
    teams,
    rounds,
  }
}

/** The most players that a system can have with 20 rounds or more, and as many rounds as the limits then allow. */
export function largestSize(system) {
  const { entrants, schedule } = traitsOf({ system })
  if (schedule !== 'fixed') return { players: MAX_PLAYERS, rounds: MAX_BOARDS / (MAX_PLAYERS / 2) }
  return { players: (MAX_ROUNDS + 1) * (entrants === 'teams' ? 6 : 1), rounds: MAX_ROUNDS, boards: 6 }
}

/** Twelve that every kind of event can have, most of them with a line for each round in their working. */
const MOST_TIE_BREAKS = {
  players: ['SB', 'SB/C1', 'KS', 'PS', 'ARO', 'ARO/C1', 'TPR', 'APRO', 'WIN', 'BWG', 'STD', 'DE'],
  teams: ['MPvGP', 'EMMSB', 'EMGSB', 'EGMSB', 'EGGSB', 'EMMSB/C1', 'KS', 'PS', 'WIN', 'BC', 'TBR', 'EDE'],
}

/** An ampersand is written as five bytes, more than any other character. */
const longest = (length: number) => '&'.repeat(length)

/** Events that reach the limits in different ways, by name. All have the most tie-breaks and the longest texts. */
export function eventsAtTheLimits(system) {
  const { entrants, schedule, ranksByCategory, options, tieBreaks } = traitsOf({ system })
  const details = {
    ...event().settings.details,
    city: longest(80),
    chiefArbiter: longest(100),
    timeControl: longest(120),
  }
  const settings = { details, tieBreaks: tieBreaks.length > 0 ? MOST_TIE_BREAKS[entrants] : [] }
  const of = (size) => () => largeEvent(system, { ...size, text: longest, settings })
  const apart = ranksByCategory && options.includes('pairByCategory')
  return Object.entries({
    'the most players': of(largestSize(system)),
    'the most rounds': schedule !== 'fixed' && of({ players: 600, rounds: MAX_ROUNDS }),
    'the most categories': apart && of({ players: MAX_PLAYERS, rounds: 20, sections: 50 }),
    'the most boards to a match': entrants === 'teams' && of({ players: MAX_PLAYERS, rounds: 20, boards: 30 }),
  }).filter(([, make]) => make)
}
