import { ABSENCE_KINDS, type Absence, type AbsenceKind, type ParticipantId, type Tournament } from '../../../model'
import { hasFixedSchedule, isTeamEvent } from '../../../systems/traits'
import { giveUp, type Warn } from '../../findings'
import { REQUESTED_BYES } from '../codes'
import type { PlayerLines } from './player-lines'
import { type Records, roundNumber, type TrfRecord, unreadable, wholeNumber, wordsOf } from './records'
import { byeKindOf } from './rounds'

/** Those whom the pairing records refer to, by their number in the file: players, or teams in a team event. */
export type Participants = ReadonlyMap<number, ParticipantId>

export function participantIn(participants: Participants, record: TrfRecord, text: string): ParticipantId {
  const number = wholeNumber(record, text)
  return participants.get(number) ?? giveUp({ code: 'unknown-number', line: record.line, number })
}

/** For each participant, the bye asked for in each round. */
export type Requests = Map<ParticipantId, Map<number, AbsenceKind>>

function ask(requests: Requests, id: ParticipantId, round: number, kind: AbsenceKind): void {
  requests.set(id, (requests.get(id) ?? new Map<number, AbsenceKind>()).set(round, kind))
}

export function readRequests(records: Records, participants: Participants, pairedRounds: number): Requests {
  const requests: Requests = new Map()
  for (const record of records('XXZ', '240')) {
    const words = wordsOf(record)
    const [letter = '', round = '', ...numbers] = record.tag === '240' ? words : ['Z', `${pairedRounds + 1}`, ...words]
    const kind = REQUESTED_BYES[letter.toUpperCase()] ?? unreadable(record, letter)
    const number = roundNumber(record, round) || unreadable(record, round)
    for (const text of numbers) ask(requests, participantIn(participants, record, text), number, kind)
  }
  return requests
}

/** Adds the byes that are filled in on the players' lines ahead of the pairing. */
export function addAnnouncedCells(requests: Requests, lines: PlayerLines, pairedRounds: number): void {
  for (const { player, cells } of lines.values()) {
    cells.forEach(({ letter, colour }, index) => {
      if (index >= pairedRounds && letter !== ' ' && !colour) ask(requests, player.id, index + 1, byeKindOf(letter))
    })
  }
}

export const lastRequested = (requests: Requests): number =>
  [...requests.values()].reduce((last, rounds) => Math.max(last, ...rounds.keys()), 0)

/** Byes of paired rounds are absences too, so that a round pairs the same again after it is taken back. */
export function withAbsences(tournament: Tournament, requests: Requests, warn: Warn): Tournament {
  const { rounds, settings } = tournament
  const taken: Requests = new Map()
  for (const { number, byes, teamByes } of hasFixedSchedule(settings) ? [] : rounds) {
    for (const bye of isTeamEvent(settings) ? teamByes : byes) {
      const kind = ABSENCE_KINDS.find((candidate) => candidate === bye.kind)
      if (kind) ask(taken, 'team' in bye ? bye.team : bye.player, number, kind)
    }
  }
  const withOwn = <Entrant extends { id: ParticipantId; name: string }>(entrant: Entrant): Entrant => {
    const asked = [...(requests.get(entrant.id) ?? [])].filter(([round]) => round > rounds.length)
    for (const [round, kind] of asked) {
      if (round > settings.roundCount && kind !== 'zero') warn({ code: 'bye-after-the-end', name: entrant.name, round })
    }
    const absences = [...(taken.get(entrant.id) ?? []), ...asked.filter(([round]) => round <= settings.roundCount)]
      .map(([round, kind]): Absence => ({ round, kind }))
      .sort((one, other) => one.round - other.round)
    return absences.length > 0 ? { ...entrant, absences } : entrant
  }
  return { ...tournament, players: tournament.players.map(withOwn), teams: tournament.teams.map(withOwn) }
}
