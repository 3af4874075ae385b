import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { readBackup, writeBackup } from '../../core/formats/backup'
import { BOARD_DEFAULTS, PLAYER_DEFAULTS, ROUND_DEFAULTS, SETTINGS_DEFAULTS } from '../../core/model/defaults'
import { optionalInBackups } from '../../core/model/parts'
import { playerSchema } from '../../core/model/player'
import { boardSchema, roundSchema } from '../../core/model/round'
import { settingsSchema } from '../../core/model/settings'
import { ok } from '../../core/outcome'
import { storeIn } from '../../worker/base/database'
import { commit, commitFirst, stage } from '../../worker/store/commit'
import { load } from '../../worker/store/load'
import { readRestorePoint } from '../../worker/store/restore-points'
import { FEATURES } from '../../worker/tournament/features'
import released from '../fixtures/compatibility/backup-1-team-swiss.json'

const sender = { actor: { id: 'owner', name: 'Alex Arbiter' } }

/** Stands in for a later version, in which each of these parts has one more field, with one line for its default. */
for (const [schema, defaults, value] of [
  [settingsSchema.shape.team, SETTINGS_DEFAULTS.team, 'team'],
  [settingsSchema.shape.keizer, SETTINGS_DEFAULTS.keizer, 'keizer'],
  [playerSchema, PLAYER_DEFAULTS, 'player'],
  [roundSchema, ROUND_DEFAULTS, 'round'],
  [boardSchema, BOARD_DEFAULTS, 'board'],
]) {
  schema.shape.added = optionalInBackups(z.string())
  defaults.added = value
}

async function storeWithPoint(tournament) {
  const store = storeIn(env, null, crypto.randomUUID())
  const first = await commitFirst(store, sender, { tournament, log: [], clubId: null }, FEATURES)
  await commit(store, [stage(store, first, sender, ok({ restorePoint: { name: 'Before' } }), FEATURES)], FEATURES)
  return store
}

const fromDatabase = async (tournament) => (await load(await storeWithPoint(tournament))).tournament
const fromRestorePoint = async (tournament) => (await readRestorePoint(await storeWithPoint(tournament), 1)).tournament
const backupOf = (tournament) => readBackup(writeBackup(tournament, released.savedAt))

/** The stand-in, and the fields that really are newer than the released tournament. */
const ADDED = [
  'added',
  'lotsDrawn',
  'unratedOnly',
  'menOnly',
  'confirmedDates',
  'kFactor',
  'information',
  'names',
  'namesChosen',
  'surnameFirst',
  'hideClubs',
  'hiddenLeavers',
  'conditions',
  'moves',
  'firstBoard',
  'hidden',
]
const withoutAdded = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (ADDED.includes(key) ? undefined : each)))

describe.each([
  ['the database', fromDatabase],
  ['a restore point', fromRestorePoint],
  ['a backup', (tournament) => backupOf(tournament).value],
])('a released tournament from %s', (_, reopen) => {
  test('gets the default of a later field at any depth, and is otherwise the same', async () => {
    const older = structuredClone(released.tournament)
    const { boards, byes, matches, teamByes } = older.rounds[1]
    older.rounds[1].handEdit = {
      startedAt: released.savedAt,
      startedBy: 'Alex',
      before: { boards, byes, matches, teamByes },
    }
    const opened = await reopen(older)
    const { settings, players, rounds } = opened
    const addedIn = (parts) => [...new Set(parts.map(({ added }) => added))]
    expect(addedIn([settings.team, settings.keizer])).toEqual(['team', 'keizer'])
    expect(addedIn(players)).toEqual(['player'])
    expect(addedIn(rounds)).toEqual(['round'])
    expect(addedIn([...rounds, rounds[1].handEdit.before].flatMap((each) => each.boards))).toEqual(['board'])
    expect(opened.lotsDrawn).toBe(0)
    expect(withoutAdded(opened)).toEqual(older)
    expect(rounds[0].pairedWith).toEqual(older.rounds[0].pairedWith)
  })

  test('has the dates that its organiser typed as confirmed', async () => {
    const older = structuredClone(released.tournament)
    older.settings.schedule = older.settings.schedule.map((_, at) => ({ date: `2020-03-1${at}`, time: null }))
    expect((await reopen(older)).confirmedDates).toEqual(older.settings.schedule.map(({ date }) => date))
  })

  test('keeps the value that such a field has', async () => {
    const newer = structuredClone(released.tournament)
    newer.players[0].added = ''
    expect((await reopen(newer)).players.slice(0, 2).map(({ added }) => added)).toEqual(['', 'player'])
  })
})

test.each([
  ['the database', fromDatabase],
  ['a restore point', fromRestorePoint],
])('%s gives back values that the schema would refuse or tidy, with their keys in order', async (_, reopen) => {
  const odd = structuredClone(released.tournament)
  Object.assign(odd.players[0], { name: ' Ana\n'.repeat(50), federation: 'nederland', fideRating: 10_000 })
  Object.assign(odd.settings.details, { city: 'x'.repeat(500), unknown: true })
  odd.rounds[0].boards[0].playedOn = 'soon'
  expect(JSON.stringify(withoutAdded(await reopen(odd)))).toBe(JSON.stringify(odd))
})

test('a backup that lacks a field which every release wrote is damaged, although the field has a default', () => {
  const damaged = structuredClone(released.tournament)
  delete damaged.players[2].club
  expect(backupOf(damaged).error).toEqual({ code: 'backup-damaged', path: 'players.2.club' })
})
