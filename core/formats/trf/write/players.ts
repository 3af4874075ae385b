import type { Board, ByeKind, ParticipantId, Player, PlayerId, Round, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { isTeamEvent } from '../../../systems/traits'
import { fideTitleOf } from '../../../tournament/initial-order'
import { inPairingOrder } from '../../../tournament/numbers'
import { roundsByPlayer, totalPoints } from '../../../tournament/player-rounds'
import { rankings } from '../../../views/ranking'
import { readFideId } from '../../person'
import { NAME_WIDTH, RESULT_LETTERS } from '../codes'
import { nationalTag } from './header'
import { asciiLine, decimal, left, record, right, type Source } from './layout'

const BYE_LETTERS: Partial<Record<ByeKind, string>> = { 'pairing-allocated': 'U', full: 'F', half: 'H' }

export const byeLetter = (kind: ByeKind): string => BYE_LETTERS[kind] ?? 'Z'

const lettersOf = ({ result, postponed }: Board): string =>
  (result ? RESULT_LETTERS[result] : postponed && '??') || '  '

function cellsOf({ boards, byes }: Round, { numberOf }: Source): Map<PlayerId | null, string> {
  const cells = new Map<PlayerId | null, string>(byes.map(({ player, kind }) => [player, `0000 - ${byeLetter(kind)}`]))
  for (const board of boards) {
    const letters = lettersOf(board)
    const cell = (opponent: PlayerId | null, colour: string, letter: string): string =>
      opponent
        ? `${right(numberOf(opponent), 4)} ${board.coloursUnknown ? '-' : colour} ${letter}`
        : `0000 - ${'+- '.includes(letter) ? letter : 'Z'}`
    cells.set(board.white, cell(board.black, 'w', letters.charAt(0)))
    cells.set(board.black, cell(board.white, 'b', letters.charAt(1)))
  }
  return cells
}

/** Someone whom the standings give no place comes last, and a newcomer whom they do not list yet after that. */
export function placesIn(tournament: Tournament): (id: ParticipantId) => number {
  const rows = rankings(tournament).flatMap((table) => [...table.rows, ...table.expelled])
  const places = new Map<ParticipantId, number | null>(rows.map(({ id, rank }) => [id, rank]))
  return (id) => (places.has(id) ? (places.get(id) ?? rows.length) : rows.length + 1)
}

/** In a team event the standings are the teams', so players are placed by their points. */
function placesByPoints(points: ReadonlyMap<ParticipantId, Points>): (id: ParticipantId) => number {
  const descending = [...points.values()].sort((one, other) => other - one)
  return (id) => descending.indexOf(points.get(id) ?? 0) + 1
}

/** FIDE writes an unknown month or day as 00. */
const birthDateOf = ({ birthDate }: Player): string =>
  birthDate && `${birthDate}-00-00`.slice(0, 10).replaceAll('-', '/')

export function playerRecords(source: Source): string[] {
  const { tournament, numberOf } = source
  const cells = tournament.rounds.map((round) => cellsOf(round, source))
  const points = new Map([...roundsByPlayer(tournament)].map(([id, history]) => [id, totalPoints(history)]))
  const placeOf = isTeamEvent(tournament.settings) ? placesByPoints(points) : placesIn(tournament)
  return inPairingOrder(tournament).map((player) =>
    record(
      '001',
      right(numberOf(player.id), 4),
      (player.sex ?? ' ') + right(fideTitleOf(player) ?? '', 3),
      left(asciiLine(player.name), NAME_WIDTH),
      right(player.fideRating ?? '', 4),
      left(asciiLine(player.federation), 3),
      // A word such as "new" here makes other programs refuse the whole file.
      right(readFideId(player.fideId) ?? '', 11),
      left(birthDateOf(player), 10),
      decimal(points.get(player.id) ?? 0),
      right(placeOf(player.id), 4),
      ...cells.map((round) => ` ${round.get(player.id) ?? '0000 - Z'}`),
    ),
  )
}

export function nationalRecords({ tournament, numberOf }: Source): string[] {
  return inPairingOrder(tournament)
    .filter(({ nationalId, nationalRating }) => nationalId !== '' || nationalRating !== null)
    .map(({ id, nationalId, nationalRating }) =>
      record(
        nationalTag(tournament),
        right(numberOf(id), 4),
        left('', 5 + NAME_WIDTH),
        right(nationalRating ?? '', 4),
        left('', 3),
        right(asciiLine(nationalId), 11),
      ),
    )
}
