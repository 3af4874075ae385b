import { expect, test } from 'vitest'
import { projection } from '../../../core/public/projection'
import { chosenTable } from '../../../core/public/table-choice'
import { event, play, runConfirmed } from '../support'

const juniors = { id: 'c1', name: 'Juniors' }

function published(system) {
  const open = runConfirmed(play(event({ players: 4, roundCount: 3 })), { type: 'set-publishing', visibility: 'link' })
  const shown = projection(runConfirmed(open, { type: 'publish-round', round: 1, level: 'standings' }))
  return { ...shown, settings: { ...shown.settings, system, categories: [juniors] } }
}

test('a category names a table only in a system that ranks by category', () => {
  expect(chosenTable(published('swiss'), null, 'c1')).toMatchObject({ afterRound: 1, category: juniors })
  expect(chosenTable(published('team-swiss'), null, 'c1')).toMatchObject({ afterRound: 1, category: undefined })
  expect(chosenTable(published('team-swiss'), null, 'c2')).toBeNull()
})
