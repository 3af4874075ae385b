import type { ParticipantId, PlayerId, Restriction, RoundRange, Tournament } from '../../../model'
import { type Participants, participantIn } from './absences'
import { columns, type Records, roundNumber, type TrfRecord, unreadable, wordsOf } from './records'

function roundsOf(record: TrfRecord, roundCount: number): RoundRange {
  if (record.tag === 'XXP') return { kind: 'all' }
  const from = roundNumber(record, columns(record, 5, 7)) || 1
  const to = roundNumber(record, columns(record, 9, 11)) || Math.max(from, roundCount)
  if (to < from) unreadable(record, columns(record, 5, 11))
  return from === 1 && to >= roundCount ? { kind: 'all' } : { kind: 'range', from, to }
}

/** Records 260 and `XXP`. Teams are kept apart through one player of each. */
export function withRestrictions(tournament: Tournament, records: Records, participants: Participants): Tournament {
  const { settings, teams, nextId } = tournament
  const standIns = new Map<ParticipantId, PlayerId | undefined>([
    ...tournament.players.map(({ id }) => [id, id] as const),
    ...teams.map(({ id, roster }) => [id, roster[0]] as const),
  ])
  const restrictions = records('260', 'XXP')
    .map((record) => {
      const numbers = wordsOf(record, record.tag === 'XXP' ? 5 : 13)
      const players = numbers.flatMap((text) => standIns.get(participantIn(participants, record, text)) ?? [])
      return { players: [...new Set(players)], rounds: roundsOf(record, settings.roundCount) }
    })
    .filter(({ players }) => players.length > 1)
    .map(
      ({ players, rounds }, index): Restriction => ({
        id: `r${nextId + index}`,
        name: '',
        who: { kind: 'players', players },
        rounds,
        strength: 'rule',
      }),
    )
  return { ...tournament, nextId: nextId + restrictions.length, settings: { ...settings, restrictions } }
}
