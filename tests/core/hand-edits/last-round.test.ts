import { expect, test } from 'vitest'
import { breachesByHand } from '../../../core/commands/hand-edits/judges'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { enterResults, event, pair, play, refusalOf, sheet } from '../support'
import { arrives, edited, editOf, finished, finishOf, newBoard, takeOff } from './support'

const COLOUR_LIMITS = ['third-colour-in-a-row', 'colour-difference-too-large']
const limitsAmong = (warnings = []) =>
  warnings.filter(({ code }) => COLOUR_LIMITS.includes(code)).map(({ code, name }) => `${name}: ${code}`)

/** The last of three rounds. Eva lost with Black, and then had Black again with this result. Zoe has no points. */
function lastRound(second) {
  const start = pair(play(event({ roundCount: 3 })))
  expect(sheet(start)).toEqual(['Fay-Ana', 'Hal-Cai', 'Ben-Eva', 'Dev-Gus'])
  return arrives(pair(enterResults(start, ['0-1', '1-0', second, '1-0'])), 'Zoe')
}

/** Gives Eva a third Black against this opponent, and gathers what each check says of the colours. */
function thirdBlack(start, opponent) {
  const free = edited(start, takeOff('Eva'), ...(opponent === 'Zoe' ? [] : [takeOff(opponent)]))
  const edit = newBoard(opponent, 'Eva', 9)
  const alone = free.rounds[2].boards.filter(({ white, black }) => !white !== !black)
  const nameOn = ({ white, black }) => start.players.find(({ id }) => id === (white ?? black)).name
  const open = edited(free, edit, ...alone.map((board) => takeOff(nameOn(board))))
  const done = finished(open)
  return [
    refusalOf(free, editOf(free, edit))?.warnings,
    refusalOf(open, finishOf(open))?.warnings,
    checkRound(done, done.rounds[2]),
    breachesByHand(done, done.rounds[2]),
  ].map(limitsAmong)
}

const everywhere = (found) => [found, found, found, found]
const BOTH_LIMITS = COLOUR_LIMITS.map((code) => `Eva: ${code}`)

test.each([
  ['no points', '1-0'],
  ['exactly half of the points', '0-1'],
])('with %s, a third Black is named in the confirmation, at finishing, in the check and afterwards', (_, second) => {
  expect(thirdBlack(lastRound(second), 'Zoe')).toEqual(everywhere(BOTH_LIMITS))
})

test("a topscorer's opponent may have a third Black (C.04.3 2.1.3)", () => {
  expect(thirdBlack(lastRound('1-0'), 'Ana')).toEqual(everywhere([]))
})
