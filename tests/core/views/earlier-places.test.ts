import { expect, test, vi } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { systemOf } from '../../../core/systems'
import { traitsOf } from '../../../core/systems/traits'
import { lots } from '../../../core/tournament/lots'
import { standingsCard } from '../../../core/views/player-card'
import { rankings } from '../../../core/views/ranking'
import { placeIn, roundSheet } from '../../../core/views/round-sheet'
import { largeEvent } from '../public/large-events'

const TIE_BREAKS = {
  players: ['DE', 'BH/C1', 'BH/M1', 'FB', 'AOB', 'SB/C1', 'KS', 'PS', 'ARO', 'APRO', 'WIN', 'STD', 'REP', 'BPG'],
  teams: ['EDE', 'EDEBT', 'MPvGP', 'BC', 'TBR', 'BBE', 'EMGSB', 'SSSC', 'BH', 'KS', 'WIN'],
}

/** With late entries, leavers, unrated players, forfeits and open games, and any three tie-breaks. */
function untidy(system, seed: number) {
  const draw = lots(seed)
  const { entrants, options } = traitsOf({ system })
  const sections = options.includes('pairByCategory') ? 1 + (seed % 2) : 1
  const tidy = largeEvent(system, { players: 24, rounds: 6, boards: 2, sections })
  const vary = (entrant) => ({
    ...entrant,
    firstRound: draw(6) === 0 ? 2 + draw(6) : 1,
    status: ['withdrawn', 'expelled'][draw(12)] ?? 'active',
  })
  const teams = tidy.teams.map(vary)
  const players = tidy.players.map((each) => ({
    ...(teams.length > 0 ? each : vary(each)),
    fideRating: draw(30) ? each.fideRating : null,
  }))
  const playsIn = (round, id) =>
    [...players, ...teams].every(
      (each) => each.id !== id || (each.firstRound <= round && (each.status === 'active' || round < 3)),
    )
  const rounds = tidy.rounds.map((round) => {
    const isOn = ({ white, black }) => playsIn(round.number, white) && playsIn(round.number, black)
    const matches = round.matches.filter(isOn)
    const boards = round.boards.filter((board) =>
      board.match ? matches.some(({ number }) => number === board.match.number) : isOn(board),
    )
    return {
      ...round,
      matches,
      boards: boards.map((board) => ({ ...board, result: draw(6) ? board.result : [null, '1-0 FF'][draw(2)] })),
    }
  })
  const tieBreaks = [...new Set([0, 1, 2].map(() => TIE_BREAKS[entrants][draw(TIE_BREAKS[entrants].length)]))]
  return { ...tidy, players, teams, rounds, settings: { ...tidy.settings, tieBreaks } }
}

test.for(PAIRING_SYSTEMS)(
  "%s: a card has the places of each round's own standings, and the seats of its sheet",
  (system) => {
    for (let seed = 1; seed <= 30; seed++) {
      const tournament = untidy(system, seed)
      const rows = tournament.rounds.map(({ number }) =>
        rankings({ ...tournament }, { afterRound: number }).flatMap((table) => table.rows),
      )
      for (const { id } of rows.at(-1)) {
        const expected = rows.map((then) => then.find((row) => row.id === id)?.rank ?? null)
        expect(standingsCard(tournament, id, 6).places, `${id} with seed ${seed}`).toEqual(expected)
      }
      const round = tournament.rounds[seed % 6]
      const { places } = roundSheet(tournament, round)
      for (const { id } of tournament.players) expect(placeIn(tournament, round, id)).toEqual(places.get(id))
    }
  },
)

test.for(PAIRING_SYSTEMS)('%s: a card needs one ranking, however many rounds it has', (system) => {
  const tournament = largeEvent(system, { players: 24, rounds: 5, boards: 2 })
  const rank = vi.spyOn(systemOf(tournament.settings), 'ranking')
  expect(standingsCard(tournament, (tournament.teams[0] ?? tournament.players[0]).id, 5).places).toHaveLength(5)
  expect(rank).toHaveBeenCalledOnce()
  rank.mockRestore()
})

test.for(PAIRING_SYSTEMS)('%s: a card has the row of the full standings, beside the same neighbours', (system) => {
  for (let seed = 1; seed <= 10; seed++) {
    const tournament = untidy(system, seed)
    for (const { rows, expelled } of rankings({ ...tournament }, { afterRound: 6 })) {
      for (const row of [...rows, ...expelled]) {
        const card = standingsCard({ ...tournament }, row.id, 6)
        const isLevel = (other) => other.rank !== null && other.points === row.points
        const hasTieBreaks = row.rank !== null && traitsOf({ system }).tieBreaks.length > 0
        expect(card.row).toEqual(row)
        expect(card.ranking.rowsLevelWith(row.id)).toEqual(hasTieBreaks ? rows.filter(isLevel) : [row])
      }
    }
  }
})
