import { importFile } from '../../../core/formats/import'
import { readTrf } from '../../../core/formats/trf/read'

export const NOW = '2026-05-02T09:00:00.000Z'

/** A 001 line. Each round is written as in the file, without its padding: `'12 w 1'`. */
export function player(rank, rounds = [], { name = `Player ${rank}`, points = '', head = '', rest = '' } = {}) {
  const fields = ['001', `${rank}`.padStart(4), head.padEnd(4), name.padEnd(33), rest.padEnd(31), points.padStart(4)]
  return fields.join(' ').padEnd(89) + rounds.map((cell) => cell.padStart(10)).join('')
}

export function read(...lines) {
  const outcome = readTrf(lines.join('\n'))
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.error))
  return outcome.value
}

export const refusal = (...lines) => readTrf(lines.join('\n')).error

export const bytesOf = (text) => new TextEncoder().encode(text)

export const importOf = (text, options = {}) => importFile(bytesOf(text), { now: NOW, ...options })

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code)
