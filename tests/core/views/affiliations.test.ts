import { expect, test } from 'vitest'
import { standingsGrids } from '../../../core/formats/grids'
import { affiliationsOffered, tableFilter } from '../../../core/views/affiliations'
import { event, play } from '../support'

function fieldOf(details: object[], settings = {}) {
  const played = play(event({ players: details.length, roundCount: 3, ...settings }))
  return { ...played, players: played.players.map((player, index) => ({ ...player, ...details[index] })) }
}

const headingsOf = (tournament, options) =>
  standingsGrids(tournament, { language: 'en', ...options })[0].columns.map(({ heading }) => heading)

test('a club is one in any case, spacing, accents or punctuation, under its usual spelling', () => {
  const field = fieldOf(['BAKI ŞK', 'Bakı\u00a0ŞK', 'bakı şk', 'bakı şk', 'Baki SK', ' '].map((club) => ({ club })))
  expect(affiliationsOffered(field, 'club')).toEqual(['bakı şk'])
  const schools = ["École St. Mary's", 'ECOLE ST MARYS', 'Ecole St-Mary’s', 'Class 1.2', 'Class 1-2', 'Class 12', '-']
  const offered = affiliationsOffered(fieldOf([...schools, ''].map((club) => ({ club }))), 'club')
  expect(offered).toEqual(["École St. Mary's", 'Class 1.2', 'Class 12'])
})

test('a table shows only what tells its rows apart', () => {
  const shown = (...details: object[]) => tableFilter(fieldOf(details)).shown
  expect(shown({ club: 'Rook', federation: 'NED' }, { club: 'ROOK', federation: '' })).toEqual([])
  expect(shown({ club: 'Rook', federation: 'NED' }, { club: '', federation: 'BEL' })).toEqual(['federation', 'club'])
})

test('paper drops a Rating column that is empty, and a file keeps its columns', () => {
  const details = [1500, null, 1600, null].map((fideRating) => ({ fideRating, club: fideRating ? 'Rook' : 'Pawn' }))
  for (const system of ['swiss', 'keizer']) {
    const field = fieldOf(details, { system })
    expect(headingsOf(field, { onPaper: true })).toEqual(expect.arrayContaining(['Rating', 'Club']))
    expect(headingsOf(field, { onPaper: true, club: 'pawn' })).not.toContain('Rating')
    expect(headingsOf(field, { club: 'pawn' })).toContain('Rating')
  }
})
