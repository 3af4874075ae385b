import * as fc from 'fast-check'
import { expect } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { describeFileRefusal, describeFileWarning } from '../../../core/text/files'
import { rankings } from '../../../core/views/ranking'
import { NOW } from './support'

/** What a count, a length or a code most often turns into when it goes wrong. */
const EDGES = [0, 1, 2, 3, 9, 0x7f, 0xff, 0x7fff, 0xfffe, 0xffff, 0x7fffffff, 0xffffffff]

const littleEndian = (value, size) => Array.from({ length: size }, (_, at) => (value >>> (8 * at)) & 0xff)

/** Most of a file is zeros that nothing reads, so a change is aimed at or just beside the other bytes. */
function changesTo(file) {
  const filled = [...file.keys()].filter((at) => file[at] !== 0)
  const at = fc.tuple(fc.nat(filled.length - 1), fc.nat(4)).map(([index, beside]) => filled[index] + beside)
  const size = fc.constantFrom(1, 2, 4)
  const written = (bytes) => at.chain((offset) => bytes(offset).map((put) => ({ offset, taken: put.length, put })))
  const count = written((offset) => fc.constantFrom(-2, -1, 1, 2).map((step) => [(file[offset] + step) & 0xff]))
  const flipped = written((offset) => fc.nat(7).map((bit) => [file[offset] ^ (1 << bit)]))
  const edge = written(() => fc.tuple(fc.constantFrom(...EDGES), size).map((parts) => littleEndian(...parts)))
  const inserted = fc.record({ offset: at, taken: fc.constant(0), put: fc.array(fc.nat(255), { maxLength: 24 }) })
  const cut = fc.record({ offset: at, taken: fc.constantFrom(1, 2, 21, file.length), put: fc.constant([]) })
  const inPlace = [count, flipped, edge].map((arbitrary) => ({ arbitrary, weight: 4 }))
  return fc.array(fc.oneof(...inPlace, inserted, cut), { minLength: 1, maxLength: 3 })
}

const changed = (file, { offset, taken, put }) =>
  Buffer.concat([file.subarray(0, offset), Buffer.from(put), file.subarray(offset + taken)])

/** A sound tournament survives a backup, and can be ranked and written out. */
export function expectSound({ tournament, warnings }) {
  expect(readBackup(writeBackup(tournament, NOW))).toEqual({ ok: true, value: tournament })
  expect(rankings(tournament).flatMap(({ rows }) => rows).length).toBeLessThanOrEqual(tournament.players.length)
  expect(writeTrf(tournament, 'itdx')).toContain('012 ')
  for (const warning of warnings) expect(describeFileWarning(warning, 'en')).not.toMatch(/undefined|NaN/)
}

/**
 * Imports damaged copies of a binary file: bits flipped, counts changed, bytes inserted or cut. Each must be refused in
 * words or give a sound tournament. Gives what came up: the refusals' codes, and `sound`.
 */
export async function outcomesOfMutations(file, runs, seed = 1) {
  const outcomes = new Set()
  const property = fc.asyncProperty(fc.noBias(changesTo(file)), async (changes) => {
    const read = await importFile(changes.reduce(changed, file), { now: NOW })
    if (read.ok) expectSound(read.value)
    else expect(describeFileRefusal(read.error, 'en')).not.toMatch(/undefined|NaN/)
    outcomes.add(read.ok ? 'sound' : read.error.code)
  })
  await fc.assert(property, { seed, numRuns: runs })
  return [...outcomes]
}
