import { expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model/choices'
import { traitsOf } from '../../../core/systems/traits'
import { roundSheet } from '../../../core/views/round-sheet'
import { byNameTable } from '../../../web/print/round-tables'
import { printSource } from '../../../web/print/source'
import { pair, runConfirmed } from '../support'
import { eventIn } from '../systems/support'

test.each(PAIRING_SYSTEMS)('the list by name has everyone with a bye in a %s event', (system) => {
  const { entrants, schedule, ...traits } = traitsOf({ system })
  // On a fixed schedule an absent player forfeits.
  const absences = schedule === 'fixed' ? [] : traits.absences
  // An odd number remains, so that the pairing leaves someone over too.
  const entered = eventIn(system, 5 + absences.length)
  const absent = absences.map((kind, at) =>
    entrants === 'teams'
      ? { type: 'set-team-absence', team: entered.teams[at].id, rounds: [1], kind }
      : { type: 'set-absence', player: entered.players[at].id, rounds: [1], kind },
  )
  const tournament = pair(runConfirmed(entered, ...absent))
  const sheet = roundSheet(tournament, tournament.rounds[0])
  const withBye = tournament.players.filter(({ id }) => sheet.places.get(id)?.kind === 'bye')
  for (const absentees of [false, true]) {
    const rows = byNameTable(printSource(tournament, 'en'), sheet, absentees).rows.filter((row) => row[1] === '–')
    expect(rows.map(([name]) => name).sort()).toEqual(withBye.map(({ name }) => name).sort())
    expect(new Set(rows.map((row) => row.at(-1))).size).toBe(absences.length + 1)
  }
})
