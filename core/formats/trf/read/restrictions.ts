import type { PlayerId, Restriction, RoundRange, Tournament } from '../../../tournament/model'
import type { Warn } from '../../findings'
import { lineOf, type PlayerLines } from './player-lines'
import { columns, type Records, roundNumber, type TrfRecord, unreadable, wordsOf } from './records'

function roundsOf(record: TrfRecord, roundCount: number): RoundRange {
  if (record.tag === 'XXP') return { kind: 'all' }
  const from = roundNumber(record, columns(record, 5, 7)) || 1
  const to = roundNumber(record, columns(record, 9, 11)) || Math.max(from, roundCount)
  if (to < from) unreadable(record, columns(record, 5, 11))
  return from === 1 && to >= roundCount ? { kind: 'all' } : { kind: 'range', from, to }
}

/** Records 260 and `XXP`. */
export function withRestrictions(tournament: Tournament, records: Records, lines: PlayerLines, warn: Warn): Tournament {
  const { settings, nextId } = tournament
  const found = records('260', 'XXP')
  if (settings.system.startsWith('team')) {
    for (const { line } of found) warn({ code: 'record-not-applied', line, record: '260' })
    return tournament
  }
  const restrictions = found.map((record, index): Restriction => {
    const numbers = wordsOf(record, record.tag === 'XXP' ? 5 : 13)
    const players = new Set<PlayerId>(numbers.map((text) => lineOf(lines, record, text).player.id))
    return {
      id: `r${nextId + index}`,
      name: '',
      who: { kind: 'players', players: [...players] },
      rounds: roundsOf(record, settings.roundCount),
      strength: 'rule',
    }
  })
  return { ...tournament, nextId: nextId + restrictions.length, settings: { ...settings, restrictions } }
}
