import { HAND_EDIT_GENERATORS } from '../hand-edits/random-edits'
import { dice, GENERATORS, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed, event, runConfirmed } from '../support'

/** Set ROUNDCALL_DEPTH to run that many times as many seeds. */
export const seeds = (count) =>
  Array.from({ length: count * Number(process.env.ROUNDCALL_DEPTH ?? 1) }, (_, index) => index + 1)

const anyPerson = ({ between, pick }) => ({
  title: pick([null, 'GM', 'WFM']),
  sex: pick([null, 'm', 'w']),
  federation: pick(['', 'AZE', 'BEL']),
  birthDate: pick(['', '1987', '1990-01', '2012-12-31']),
  fideId: pick(['', `${between(100_000, 999_999_999)}`]),
  nationalId: pick(['', `A${between(1, 99_999)}`]),
  nationalRating: pick([null, between(900, 2200)]),
})

/** Each generator with how often it is picked. `t` is the tournament and `d` the dice. */
const FOR_EVERY_SYSTEM = [
  ...GENERATORS,
  ...HAND_EDIT_GENERATORS.map(([weight, generate]) => [Math.ceil(weight / 2), generate]),
  [2, (t, d) => ({ type: 'send-report', rounds: [d.between(1, Math.max(1, t.rounds.length))] })],
  [3, (t, d) => ({ type: 'edit-player', player: d.pick(t.players)?.id ?? 'p9999', changes: anyPerson(d) })],
]

function anyMatch({ rounds }, { pick }) {
  const round = pick(rounds.slice(-2))
  return { round: round?.number ?? 1, match: pick(round?.matches ?? [])?.number ?? 1 }
}

function anyLineUp(tournament, chance) {
  const [address, side] = [anyMatch(tournament, chance), chance.pick(['white', 'black'])]
  const id = tournament.rounds[address.round - 1]?.matches.find(({ number }) => number === address.match)?.[side]
  const roster = tournament.teams.find((team) => team.id === id)?.roster ?? []
  return { type: 'set-line-up', ...address, side, players: roster.filter(() => !chance.oneIn(3)) }
}

const anyTeam = ({ teams }, { pick }) => pick(teams).id

function anyRosterChange({ teams }, { pick }) {
  const { id, roster } = pick(teams)
  const change = pick([
    { roster: roster.toReversed() },
    { roster: roster.slice(1) },
    { newPlayers: [{ name: 'Reserve' }] },
  ])
  return { type: 'edit-team', team: id, ...change }
}

const FOR_TEAMS = [
  [2, anyRosterChange],
  [6, anyLineUp],
  [3, (t, d) => ({ type: 'forfeit-match', ...anyMatch(t, d), by: d.pick(['white', 'black', 'both']) })],
  [1, (t, d) => ({ type: 'set-team-status', team: anyTeam(t, d), status: d.pick(['away', 'withdrawn']) })],
  [
    3,
    (t, d) => ({
      type: 'set-team-absence',
      team: anyTeam(t, d),
      rounds: [t.rounds.length + 1],
      kind: d.pick(['zero', 'half', 'full']),
    }),
  ],
  [
    2,
    (t, d) => ({
      type: 'edit-matches',
      round: anyMatch(t, d).round,
      edit: { kind: 'trade', teams: [anyTeam(t, d), anyTeam(t, d)] },
    }),
  ],
]

/** The first team is short of a player. */
function teamEvent(system, { between, pick }) {
  const empty = event({ system, players: 0 })
  const team = {
    ...empty.settings.team,
    boardColours: pick(['WBWB', 'WBBW']),
    matchPoints: pick([empty.settings.team.matchPoints, { win: 300, draw: 100, loss: 0 }]),
    bye: pick([null, { matchPoints: 200, gamePoints: 300 }]),
    ...(system === 'team-swiss' && {
      primaryScore: pick(['match-points', 'game-points']),
      colourPreferences: pick(['type-a', 'type-b', 'none']),
    }),
  }
  const teams = Array.from({ length: between(5, 8) }, (_, number) => ({
    name: `Team ${number + 1}`,
    players: Array.from({ length: number === 0 ? 3 : between(4, 5) }, (_, at) => ({
      name: `Player ${number}.${at}`,
      fideRating: between(1400, 2400),
    })),
  }))
  return runConfirmed(empty, { type: 'update-settings', changes: { team } }, { type: 'add-teams', teams })
}

function started(system, chance) {
  if (system.startsWith('team')) return teamEvent(system, chance)
  return system === 'swiss' ? randomEvent(chance) : event({ system, players: chance.between(4, 11) })
}

/** A tournament of the given system after eighty random commands, hand edits among them. */
export function playedAtRandom(system, seed) {
  const chance = dice(seed)
  const generators = [...FOR_EVERY_SYSTEM, ...(system.startsWith('team') ? FOR_TEAMS : [])]
  return Array.from({ length: 80 }).reduce(
    (before) => attemptConfirmed(before, randomCommand(before, chance, generators)).tournament ?? before,
    started(system, chance),
  )
}
