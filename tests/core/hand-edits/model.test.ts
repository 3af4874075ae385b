import { expect, test } from 'vitest'
import { seatedPlayers } from '../../../core/tournament/boards'
import { expectSound } from '../invariants'
import { dice, GENERATORS, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed } from '../support'
import { HAND_EDIT_GENERATORS, randomEdit } from './random-edits'

const placesIn = (round) => [...seatedPlayers(round), ...round.byes.map(({ player }) => player)]

test('after any edits nobody is lost or placed twice, and a discard restores the tournament exactly', () => {
  const kinds = new Set()
  let discards = 0
  for (let seed = 1; seed <= 25; seed++) {
    const chance = dice(seed)
    let tournament = randomEvent(chance)
    let clock = Date.parse('2026-05-02T09:00:00Z')
    const after = (before, command) =>
      attemptConfirmed(before, command, { now: new Date(++clock).toISOString() }).tournament ?? before

    for (let step = 0; step < 60; step++) {
      tournament = after(tournament, randomCommand(tournament, chance, [...GENERATORS, ...HAND_EDIT_GENERATORS]))
      if (tournament.rounds.some(({ handEdit }) => handEdit)) continue
      let edited = tournament
      for (let edits = 0; edits < 5; edits++) {
        const command = randomEdit(edited, chance)
        const next = after(edited, command)
        if (next !== edited) kinds.add(command.edit.kind)
        edited = next
      }
      expectSound(edited)
      const open = edited.rounds.filter(({ handEdit }) => handEdit)
      for (const round of open) {
        expect(new Set(placesIn(round)).size).toBe(placesIn(round).length)
        expect(placesIn(round)).toEqual(expect.arrayContaining(placesIn(round.handEdit.before)))
      }
      if (open.length === 0) continue
      const discarded = open.reduce(
        (before, { number }) => after(before, { type: 'discard-hand-edit', round: number }),
        edited,
      )
      expect(discarded, `seed ${seed}, step ${step}`).toEqual(tournament)
      discards++
    }
  }
  expect(discards).toBeGreaterThan(100)
  expect(kinds.size).toBe(10)
})
