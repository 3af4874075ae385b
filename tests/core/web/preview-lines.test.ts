import { expect, test } from 'vitest'
import { fixedBoardsOf } from '../../../core/systems/dutch/preview/classify'
import { printSource } from '../../../web/print/source'
import { linesByName } from '../../../web/systems/dutch/preview/wording'
import { previewOf, stillPlaying } from '../preview/support'
import { runConfirmed } from '../support'

test('the preview by name sends both players of a board to the fixed table of either', () => {
  const playing = stillPlaying([13, 14])
  const preview = previewOf(playing)
  const [{ number, white, black }] = fixedBoardsOf(preview)
  const seated = runConfirmed(playing, { type: 'edit-player', player: black, changes: { fixedTable: 'A' } })
  const labelled = linesByName(printSource(seated, 'en'), preview).filter(({ board }) => board.includes('('))
  expect(Object.fromEntries(labelled.map(({ player, board }) => [player.id, board]))).toEqual({
    [white]: `${number} (A)`,
    [black]: `${number} (A)`,
  })
})
