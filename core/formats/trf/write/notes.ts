import type { Pairs, ReportNote, Round } from '../../../model'
import { toDecimal } from '../../../model/points'
import { hasFixedSchedule } from '../../../systems/traits'
import { postponedBoards } from '../../../tournament/boards'
import { roundsWithAssumedDate } from '../../../tournament/round-dates'
import { DEPARTURE_NOTES } from '../codes'
import { asciiLine, type Source } from './layout'
import { spellingNotes } from './spellings'

const note = (kind: string, round: number, details?: string): string =>
  `### ${kind} @ Round ${round}${details ? `: ${details}` : ''}`

function boardsText({ pairs, byes }: Pairs, { tournament, numberOf }: Source): string {
  const bye = hasFixedSchedule(tournament.settings) ? 'BYE' : 'PAB'
  const boards = [...pairs.map((pair) => pair.map(numberOf).join('-')), ...byes.map((id) => `${numberOf(id)}=${bye}`)]
  return boards.join(' ') || 'none'
}

function alterationNotes({ number, alteration }: Round, source: Source): string[] {
  if (!alteration) return []
  const expected = alteration.expected ? boardsText(alteration.expected, source) : 'no legal pairing'
  return [note('MPA', number, `${expected} => ${boardsText(alteration.actual, source)}`)]
}

function noteText(entry: ReportNote, { numberOf }: Source): string {
  if (entry.kind === 'import') return note('Import', entry.round, entry.text)
  if (entry.kind === 'prohibition') {
    return note('Prohibition', entry.round, `${entry.players.map(numberOf).join('-')} ${entry.change}`.trim())
  }
  const game = `${numberOf(entry.white)}-${numberOf(entry.black)}`
  if (entry.kind === 'not-played') return note('Not played', entry.round, game)
  return note('Correction', entry.round, `${game}: ${entry.from ?? 'none'} => ${entry.to ?? 'none'}`)
}

/** Where the results that count and those in the file part ways. */
function resultNotes(round: Round, { numberOf }: Source): string[] {
  const { number, boards } = round
  const open = new Set(postponedBoards(round))
  return boards.flatMap((board) => {
    const { white, black, result, ratingResult, postponed } = board
    const game = `${numberOf(white)}-${numberOf(black)}`
    if (ratingResult) return [note('Correction', number, `${game}: ${result} => ${ratingResult} for rating only`)]
    const isUnusual = open.has(board) && postponed && postponed.countsAs !== '1/2-1/2'
    return isUnusual ? [note('Postponed', number, `${game} counts as ${postponed.countsAs}`)] : []
  })
}

/** No record holds a match score without games. */
const scoreNotes = ({ number, matches }: Round, { numberOf }: Source): string[] =>
  matches.flatMap(({ white, black, score }) => {
    const points = score && `${toDecimal(score.white)}-${toDecimal(score.black)}`
    return points ? [note('Match score', number, `${numberOf(white)}-${numberOf(black)}: ${points}`)] : []
  })

const reasonNotes = ({ number, reasons }: Round): string[] =>
  reasons.map(({ at, text }) => {
    const words = asciiLine(text).replaceAll('"', "'").slice(0, 200)
    return `### Round ${number} ${at} reason "${words}"`
  })

function departureNotes({ original: { players, teams }, numberOf }: Source): string[] {
  return Object.entries({ players, teams }).flatMap(([who, entrants]) =>
    DEPARTURE_NOTES.flatMap(({ status, word }) => {
      const numbers = entrants.flatMap((entrant) => (entrant.status === status ? numberOf(entrant.id) : []))
      return numbers.length > 0 ? [`### ${word} ${who}: ${numbers.sort((one, other) => one - other).join(' ')}`] : []
    }),
  )
}

/** In the records, a round before someone joined looks like any other absence. */
function lateEntryNotes({ original: { players, teams }, numberOf }: Source): string[] {
  return Object.entries({ players, teams }).flatMap(([who, entrants]) =>
    [...new Set(entrants.map(({ firstRound }) => firstRound))]
      .filter((round) => round > 1)
      .map((round) => {
        const numbers = entrants.flatMap(({ id, firstRound }) => (firstRound === round ? numberOf(id) : []))
        return note(`Late ${who}`, round, numbers.sort((one, other) => one - other).join(' '))
      }),
  )
}

/** No record holds a board's number. Each note is for a round from which the boards count differently. */
function firstBoardNotes({ tournament: { rounds }, original }: Source): string[] {
  const firsts = [...rounds, original.settings].map(({ firstBoard }) => firstBoard)
  return firsts.flatMap((first, at) => (first === (firsts[at - 1] ?? 1) ? [] : note('First board', at + 1, `${first}`)))
}

/** Without this note, an import would take the dates in the file for the true ones. */
function dateNotes({ original }: Source): string[] {
  const rounds = roundsWithAssumedDate(original)
  return rounds.length > 0 ? [`### Assumed dates: ${rounds.join(' ')}`] : []
}

/** The `###` lines of a copy or an ITDX file: who has left, the notes round by round, and then dates and spellings. */
export function noteRecords(source: Source): string[] {
  const { rounds, reportNotes, fideModeExit } = source.original
  const lines = [
    ...rounds.flatMap((round) => [alterationNotes, resultNotes].flatMap((notes) => notes(round, source))),
    ...source.tournament.rounds.flatMap((round) => scoreNotes(round, source)),
    ...lateEntryNotes(source),
    ...firstBoardNotes(source),
    ...reportNotes.map((entry) => noteText(entry, source)),
    ...(fideModeExit ? [note('FIDE mode exited', fideModeExit.round)] : []),
    ...(source.variant === 'itdx' ? rounds.flatMap(reasonNotes) : []),
  ]
  const roundOf = (line: string): number => Number(/Round (\d+)/.exec(line)?.[1])
  const byRound = lines.map(asciiLine).sort((one, other) => roundOf(one) - roundOf(other))
  return [...departureNotes(source), ...byRound, ...dateNotes(source), ...spellingNotes(source)]
}
