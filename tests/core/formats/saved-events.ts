import { announce } from '../../../core/systems/dutch/preview/announce'
import { edited, finished, trade } from '../hand-edits/support'
import { CONTEXT, enterResults, event, pair, play, runConfirmed } from '../support'

/** The events behind tests/fixtures/compatibility. Each has two rounds played and at least one to come. */

const RESULTS = ['1-0', '1/2-1/2', '0-1', '1-0 FF', '1-0']

const byBoard = ({ number }) => RESULTS[(number - 1) % RESULTS.length]

const ANA = { title: 'WFM', sex: 'w', federation: 'BEL', birthDate: '1990-01-31', fideId: '200001', club: 'North' }

/** With as much of the model in use as one small event can hold. */
function swiss() {
  const entered = runConfirmed(
    event({ players: 9, baku: true, postponedGames: true, chess960: true }),
    { type: 'edit-player', player: 'p1', changes: ANA },
    { type: 'edit-player', player: 'p9', changes: { name: 'Əliyeva, İda', nationalId: 'A17', nationalRating: 1800 } },
    { type: 'save-category', category: { name: 'Under 2350', maxRating: 2349 } },
    {
      type: 'save-restriction',
      restriction: { who: { kind: 'players', players: ['p1', 'p2'] }, rounds: { kind: 'all' }, strength: 'rule' },
    },
    { type: 'set-absence', player: 'p8', rounds: [2, 4], kind: 'half' },
    { type: 'set-publishing', visibility: 'link', newRounds: 'results' },
  )
  const first = runConfirmed(
    play(entered, 1, byBoard),
    { type: 'send-report', rounds: [1] },
    { type: 'add-players', players: [{ name: 'Late, Jon', estimatedRating: 1500 }] },
  )
  const altered = runConfirmed(
    finished(edited(pair(first), trade('Ana', 'Cai'))),
    { type: 'draw-start-position', round: 2 },
    { type: 'postpone-game', round: 2, board: 2, by: 'black' },
  )
  const second = runConfirmed(
    enterResults(altered, (board) => !board.postponed && byBoard(board)),
    { type: 'set-result', round: 1, board: 2, result: '0-1' },
    { type: 'set-status', player: 'p6', status: 'withdrawn' },
  )
  const [{ number, white, black }] = pair(second).rounds[2].boards
  return announce(second, [{ number, white, black }], CONTEXT).tournament
}

const twoRoundsOf = (paired) => [1, 2].reduce((before, round) => enterResults(before, byBoard, round), paired)

const keizer = () =>
  play(
    runConfirmed(event({ system: 'keizer', players: 7 }), {
      type: 'set-absence',
      player: 'p3',
      rounds: [2],
      kind: 'club-duty',
    }),
    2,
    byBoard,
  )

/** Five teams, so one has a bye. The first has a reserve and the last is a player short. */
function teamEvent(system) {
  const teams = ['Ash', 'Bay', 'Cob', 'Dun', 'Elm'].map((name, team) => ({
    name,
    players: Array.from({ length: [5, 4, 4, 4, 3][team] }, (_, board) => ({
      name: `${name} ${board + 1}`,
      fideRating: 2200 - 50 * team - 10 * board,
    })),
  }))
  return runConfirmed(event({ system, players: 0, roundCount: 4 }), { type: 'add-teams', teams })
}

const withForfeit = (tournament) => runConfirmed(tournament, { type: 'forfeit-match', round: 2, match: 2, by: 'black' })

export const SAVED_EVENTS = {
  swiss,
  'round-robin': () => twoRoundsOf(pair(event({ system: 'round-robin', players: 5 }))),
  keizer,
  'team-swiss': () => withForfeit(play(teamEvent('team-swiss'), 2, byBoard)),
  'team-round-robin': () => withForfeit(twoRoundsOf(pair(teamEvent('team-round-robin')))),
}
