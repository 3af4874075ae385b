import { describe, expect, test } from 'vitest'
import { previewEdit } from '../../../core/commands/hand-edits/edit-round'
import { proposeRepair } from '../../../core/commands/hand-edits/judges'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { describeLogEntry } from '../../../core/text/log'
import { pairedPlayers } from '../../../core/tournament/boards'
import { pairedTeams } from '../../../core/tournament/matches'
import { finish } from '../../../core/work'
import { attemptConfirmed, CONTEXT, enterResults, event, pair, play, run, runConfirmed, warningsOf } from '../support'
import { edited, editMatches, editOf, finished, finishOf, league, newBoard, takeOff, trade } from './support'

const setStatus = (status) => ({ type: 'set-status', player: 'p8', status })
const statusOfHal = (tournament) => tournament.players[7].status
const withHal = (status, settings) => pair(run(event(settings), setStatus(status)))
const seatHal = { kind: 'substitute', player: 'Hal', other: 'Ana', bye: 'zero' }

describe('someone who is away', () => {
  test('and has arrived is paired in the next round, which the log says', () => {
    const start = withHal('away')
    const edit = finish(proposeRepair(start, start.rounds[0], 'p8'))
    const open = runConfirmed(start, { type: 'edit-round', round: 1, edit })
    const { tournament, log } = attemptConfirmed(open, finishOf(open))
    expect(log.at(-1)).toEqual({ kind: 'status-set', name: 'Hal', status: 'active', players: ['p8'] })
    expect(describeLogEntry(log.at(-1), 'en')).toContain('Hal')
    expect(pairedPlayers(pair(enterResults(tournament)).rounds[1])).toContain('p8')
  })

  test.each([
    ['swiss', [seatHal]],
    ['swiss', [{ kind: 'allocate-bye', player: 'Hal' }]],
    ['swiss', [takeOff('Ana'), { kind: 'seat', player: 'Hal', board: 1, colour: 'white' }]],
    ['keizer', [seatHal]],
  ])('is back in a %s after %j, unless that is discarded', (system, edits) => {
    const start = withHal('away', { system })
    const open = edited(start, ...edits)
    expect(statusOfHal(finished(open))).toBe('active')
    expect(run(open, { type: 'discard-hand-edit', round: 1 })).toEqual(start)
  })

  test.each([
    [
      'by the repair',
      (open) => ({ type: 'edit-round', round: 1, edit: finish(proposeRepair(open, open.rounds[0], 'p8')) }),
    ],
    ['on a board', (open) => editOf(open, { kind: 'substitute', player: 'Hal', other: 'Ben', bye: 'zero' })],
  ])('since not turning up, and has arrived within the same edit, is back %s', (_, arrive) => {
    const start = pair(event())
    const noShow = finish(proposeRepair(start, start.rounds[0], 'p8'))
    const open = runConfirmed(start, { type: 'edit-round', round: 1, edit: noShow }, setStatus('away'))
    const command = arrive(open)
    expect(previewEdit(open, open.rounds[0], command.edit).value.back).toMatchObject([{ name: 'Hal' }])
    const done = finished(runConfirmed(open, command))
    expect(pairedPlayers(pair(enterResults(done)).rounds[1])).toContain('p8')
  })

  test('stays away after only trading seats', () => {
    const start = run(pair(event()), setStatus('away'))
    expect(statusOfHal(finished(edited(start, trade('Hal', 'Ana'))))).toBe('away')
  })

  test('is still known to be back in a backup of the open edit', () => {
    const open = edited(withHal('away'), seatHal)
    expect(statusOfHal(finished(readBackup(writeBackup(open, CONTEXT.now)).value))).toBe('active')
  })

  test('stays away if taken off again', () => {
    const open = edited(withHal('away'), newBoard('Hal', 'Gus', 4), takeOff('Hal'))
    expect(statusOfHal(finished(edited(open, { kind: 'allocate-bye', player: 'Gus' })))).toBe('away')
  })

  test('stays away if marked so after being seated', () => {
    const absent = pair(run(event(), { type: 'set-absence', player: 'p8', rounds: [1], kind: 'zero' }))
    expect(statusOfHal(finished(run(edited(absent, seatHal), setStatus('away'))))).toBe('away')
  })

  test('stays away if the seat is in an earlier round', () => {
    const start = play(enterResults(withHal('away')))
    const open = runConfirmed(start, editOf(start, seatHal, { round: 1 }))
    expect(statusOfHal(runConfirmed(open, finishOf(open, { round: 1 })))).toBe('away')
  })
})

test.each(['withdrawn', 'expelled'])('someone who is %s is seated after a tick, and stays so', (status) => {
  const start = withHal(status)
  expect(warningsOf(start, editOf(start, seatHal))).toEqual(['pairs-a-leaver'])
  expect(statusOfHal(finished(edited(start, seatHal)))).toBe(status)
})

describe('a team', () => {
  const teams = league(['North', 'East', 'South', 'West', 'Old'])
  const [north, , , , old] = teams.teams.map(({ id }) => id)
  const withOld = (status) => pair(run(teams, { type: 'set-team-status', team: old, status }))
  const edit = { kind: 'trade', teams: [old, north] }

  test('that is away and gets a match is paired in the next round', () => {
    const done = finished(editMatches(withOld('away'), edit))
    expect(pairedTeams(pair(enterResults(done)).rounds[1])).toContain(old)
  })

  test('that has withdrawn gets a match only after a tick', () => {
    expect(warningsOf(withOld('withdrawn'), { type: 'edit-matches', round: 1, edit })).toEqual(['pairs-a-leaver'])
  })
})
