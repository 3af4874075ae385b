import type { ByeKind, Match, ParticipantId, PlayerStatus, Round, Team, Tournament } from '../../../model'
import { points } from '../../../model/fields'
import { countingFrom } from '../../../tournament/renumbered-round'
import { withSettings } from '../../../tournament/update'
import { oneLine } from '../../person'
import { DEPARTURE_NOTES } from '../codes'
import { type Participants, participantIn } from './absences'
import { pointsValue, type Records, type TrfRecord, unreadable } from './records'
import { roundDateTexts } from './schedule'
import { SPELLING, withSpellings } from './spellings'

const DEPARTURE = /^### (\w+) (players|teams): ([\d ]+)$/
const LATE_ENTRY = /^### Late (players|teams) @ Round ([1-9]\d{0,2}): ([\d ]+)$/
const MATCH_SCORE = /^### Match score @ Round (\d\d?): (\d{1,3})-(\d{1,3}): ([\d.]+)-([\d.]+)$/
const FIRST_BOARD = /^### First board @ Round (\d{1,3}): ([1-9]\d{0,3})$/
const ASSUMED_DATES = /^### Assumed dates: ([\d ]+)$/

function departureIn({ text }: TrfRecord): { status: PlayerStatus; who: string; numbers: string[] } | undefined {
  const [, word, who = '', numbers = ''] = DEPARTURE.exec(oneLine(text)) ?? []
  const status = DEPARTURE_NOTES.find((note) => note.word === word)?.status
  return status && { status, who, numbers: numbers.trim().split(' ') }
}

/** Whether a `###` line states something that no record can hold, and so is more than a comment. */
export const isOwnNote = (record: TrfRecord): boolean =>
  departureIn(record) !== undefined ||
  [LATE_ENTRY, MATCH_SCORE, FIRST_BOARD, ASSUMED_DATES, SPELLING].some((note) => note.test(oneLine(record.text)))

const byNumber = (entrants: readonly { id: ParticipantId; pairingNumber: number | null }[]): Participants =>
  new Map(entrants.map(({ id, pairingNumber }) => [pairingNumber ?? 0, id]))

function withDepartures(tournament: Tournament, records: Records): Tournament {
  const [players, teams] = [byNumber(tournament.players), byNumber(tournament.teams)]
  const statuses = new Map<ParticipantId, PlayerStatus>()
  for (const record of records('###')) {
    const departure = departureIn(record)
    if (!departure) continue
    const entrants = departure.who === 'teams' ? teams : players
    for (const number of departure.numbers) statuses.set(participantIn(entrants, record, number), departure.status)
  }
  function withStatus<Entrant extends Pick<Team, 'status' | 'absences'> & { id: ParticipantId }>(
    entrant: Entrant,
  ): Entrant {
    const status = statuses.get(entrant.id)
    if (!status) return entrant
    // The byes for coming rounds were written for other programs. They would keep out someone who is brought back.
    return { ...entrant, status, absences: entrant.absences.filter(({ round }) => round <= tournament.rounds.length) }
  }
  return { ...tournament, players: tournament.players.map(withStatus), teams: tournament.teams.map(withStatus) }
}

function withLateEntries(tournament: Tournament, records: Records): Tournament {
  const [players, teams] = [byNumber(tournament.players), byNumber(tournament.teams)]
  const firstRounds = new Map<ParticipantId, number>()
  for (const record of records('###')) {
    const [, who, round, numbers] = LATE_ENTRY.exec(oneLine(record.text)) ?? []
    // The records may leave out a round that was still being made by hand.
    const firstRound = Math.min(Number(round), tournament.rounds.length + 1)
    for (const number of numbers?.split(' ') ?? []) {
      firstRounds.set(participantIn(who === 'teams' ? teams : players, record, number), firstRound)
    }
  }
  const joined = <Entrant extends { id: ParticipantId; firstRound: number }>(entrant: Entrant): Entrant => ({
    ...entrant,
    firstRound: firstRounds.get(entrant.id) ?? entrant.firstRound,
  })
  function withoutEarlyAbsences(round: Round): Round {
    const counts = (id: ParticipantId, kind: ByeKind): boolean =>
      kind !== 'zero' || (firstRounds.get(id) ?? 1) <= round.number
    return {
      ...round,
      byes: round.byes.filter(({ player, kind }) => counts(player, kind)),
      teamByes: round.teamByes.filter(({ team, kind }) => counts(team, kind)),
    }
  }
  const rounds = tournament.rounds.map(withoutEarlyAbsences)
  return { ...tournament, rounds, players: tournament.players.map(joined), teams: tournament.teams.map(joined) }
}

function withMatchScores(tournament: Tournament, records: Records): Tournament {
  const teams = byNumber(tournament.teams)
  const scores = new Map<Match, Match['score']>()
  for (const record of records('###')) {
    const [, round, one = '', other = '', ...texts] = MATCH_SCORE.exec(oneLine(record.text)) ?? []
    if (round === undefined) continue
    const pair = [one, other].map((number) => participantIn(teams, record, number))
    const [first = 0, second = 0] = texts.map(
      (text) => points.safeParse(pointsValue(record, text)).data ?? unreadable(record, text),
    )
    const matches = tournament.rounds[Number(round) - 1]?.matches ?? []
    const match = matches.find(({ white, black }) => pair.includes(white) && pair.includes(black))
    // The note can be about a match of an unfinished hand edit, which the records leave out.
    if (!match) continue
    scores.set(match, match.white === pair[0] ? { white: first, black: second } : { white: second, black: first })
  }
  const scored = (round: Round): Round => ({
    ...round,
    matches: round.matches.map((match) => ({ ...match, score: scores.get(match) ?? null })),
  })
  return { ...tournament, rounds: tournament.rounds.map(scored) }
}

function withFirstBoards(tournament: Tournament, records: Records): Tournament {
  const notes = records('###').flatMap(({ text }) => {
    const [, from, first] = FIRST_BOARD.exec(oneLine(text)) ?? []
    return first ? { from: Number(from), first: Number(first) } : []
  })
  const firstIn = (round: number): number => notes.findLast(({ from }) => from <= round)?.first ?? 1
  const rounds = tournament.rounds.map((round) => countingFrom(firstIn(round.number), round))
  return withSettings({ ...tournament, rounds }, { firstBoard: firstIn(Infinity) })
}

function withAssumedDates(tournament: Tournament, records: Records): Tournament {
  const noted = records('###').flatMap(({ text }) => ASSUMED_DATES.exec(oneLine(text))?.[1]?.split(' ') ?? [])
  const { schedule } = tournament.settings
  // A file that does not say how many rounds there are may stop halfway, long before the event's last day.
  const hasGuessedEnd = records('142', 'XXR').length === 0 && !roundDateTexts(records)[schedule.length - 1]
  const assumed = [...noted.map(Number), ...(hasGuessedEnd && schedule.length > 1 ? [schedule.length] : [])]
  const confirmedDates = schedule.map(({ date }, at) => (assumed.includes(at + 1) ? null : date))
  return { ...tournament, confirmedDates }
}

const READERS = [withDepartures, withLateEntries, withMatchScores, withFirstBoards, withAssumedDates, withSpellings]

/** What Roundcall's own files add to the records: late entries, leavers, match scores, board numbers, dates and spellings. */
export const withOwnNotes = (tournament: Tournament, records: Records): Tournament =>
  READERS.reduce((sofar, read) => read(sofar, records), tournament)
