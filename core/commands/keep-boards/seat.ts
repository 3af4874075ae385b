import type { ErasedGame } from '../../facts/details'
import type {
  Board,
  Bye,
  ByeKind,
  Colour,
  Match,
  ParticipantId,
  Round,
  Seating,
  TeamBye,
  TeamId,
  Tournament,
} from '../../model'
import { isTeamEvent } from '../../systems/traits'
import { hasRecord, isDecidedAsAWhole, seatedPlayers } from '../../tournament/boards'
import { firstBoardOf, isFromPairing, type PrintedRound } from '../../tournament/printed-round'
import { teamNameOf } from '../../tournament/teams'
import { nameOf } from '../../tournament/update'
import { inCategory, whyNotBye } from '../hand-edits/apply'
import { teamByesToGive } from '../teams/match-edits'
import { boardsOfPrintedMatch } from './check'

const sidesOf = ({ white, black }: Pick<Board | Match, Colour>): string => `${white} ${black}`

/** A game is the same under any board number. A team's unfilled board is known only by its place in the match. */
function gameKeyIn({ matches }: Round | PrintedRound): (board: Board) => string {
  const teams = new Map<number | undefined, string>(matches.map((match) => [match.number, sidesOf(match)]))
  return (board) =>
    [teams.get(board.match?.number), sidesOf(board), board.white && board.black ? '' : board.match?.board].join()
}

function printedMatches(round: Round, printed: PrintedRound): Match[] {
  const known = new Map(round.matches.map((match) => [sidesOf(match), match]))
  return printed.matches.map((match) => ({ forfeitedBy: null, score: null, ...known.get(sidesOf(match)), ...match }))
}

function blankBoardsOf(tournament: Tournament, printed: PrintedRound): Board[] {
  const { settings } = tournament
  if (isTeamEvent(settings)) return printed.matches.flatMap((match) => boardsOfPrintedMatch(settings, printed, match))
  const boards = printed.boards.map(({ number, white, black }): Board => ({ number, white, black, result: null }))
  return settings.pairByCategory ? boards.map((board) => inCategory(tournament, board)) : boards
}

function printedBoards(tournament: Tournament, round: Round, printed: PrintedRound): Board[] {
  const [keyThen, keyNow] = [gameKeyIn(round), gameKeyIn(printed)]
  const known = new Map(round.boards.map((board) => [keyThen(board), board]))
  return blankBoardsOf(tournament, printed).map((board) => {
    const same = known.get(keyNow(board))
    return same ? { ...same, ...board, result: same.result } : board
  })
}

/** What the printed round makes of the byes of one kind of entrant: players, or teams. */
interface Sitting<Id, Entry> {
  readonly round: { readonly seated: readonly Id[]; readonly byes: readonly Entry[] }
  readonly printed: { readonly seated: readonly Id[]; readonly byes: readonly Entry[] }
  idOf(bye: Entry): Id
  /** An absence for someone whom the round had paired: of the printed kind if a hand edit could give that. */
  absence(id: Id, kind: ByeKind): Entry
}

/** The pairing's own byes are the printed ones. An absence that the round has stays, as it may be the later word. */
function byesAsPrinted<Id extends ParticipantId, Entry extends Bye | TeamBye>({
  round,
  printed,
  idOf,
  absence,
}: Sitting<Id, Entry>): Entry[] {
  const fromPairing = printed.byes.filter(isFromPairing)
  const placed = new Set([...printed.seated, ...fromPairing.map(idOf)])
  const kinds = new Map(printed.byes.map((bye) => [idOf(bye), bye.kind]))
  const leftOut = [...round.seated, ...round.byes.filter(isFromPairing).map(idOf)].filter((id) => !placed.has(id))
  return [
    ...fromPairing,
    ...round.byes.filter((bye) => !isFromPairing(bye) && !placed.has(idOf(bye))),
    ...leftOut.map((id) => absence(id, kinds.get(id) ?? 'zero')),
  ]
}

function playerByes(tournament: Tournament, round: Round, printed: PrintedRound, seating: Seating): Bye[] {
  return byesAsPrinted({
    // A team's player who loses a board is a reserve, and needs no bye.
    round: { seated: isTeamEvent(tournament.settings) ? [] : seatedPlayers(round), byes: round.byes },
    printed: { seated: seatedPlayers(seating), byes: printed.byes },
    idOf: ({ player }: Bye) => player,
    absence: (player, kind) => ({ player, kind: whyNotBye(tournament, { player, kind }) ? 'zero' : kind }),
  })
}

function teamByes({ settings }: Tournament, round: Round, printed: PrintedRound): TeamBye[] {
  const teamsOf = ({ matches }: Round | PrintedRound): TeamId[] => matches.flatMap(({ white, black }) => [white, black])
  return byesAsPrinted({
    round: { seated: teamsOf(round), byes: round.teamByes },
    printed: { seated: teamsOf(printed), byes: printed.teamByes },
    idOf: ({ team }: TeamBye) => team,
    absence: (team, kind) => ({ team, kind: teamByesToGive(settings).find((each) => each === kind) ?? 'zero' }),
  })
}

const byNumber = (one: Board | Match, other: Board | Match): number => one.number - other.number

/** The round with the printed boards in place of its own. A game that both have keeps its record. */
export function seatedAsPrinted(tournament: Tournament, round: Round, printed: PrintedRound): Round {
  const seated: Round = {
    ...round,
    firstBoard: firstBoardOf(printed),
    boards: printedBoards(tournament, round, printed).sort(byNumber),
    matches: printedMatches(round, printed).sort(byNumber),
    teamByes: teamByes(tournament, round, printed),
  }
  return { ...seated, byes: playerByes(tournament, round, printed, seated) }
}

/** What is on record in a round about games and matches that its new seating lacks. */
export function erasedBy(tournament: Tournament, before: Round, after: Round): ErasedGame[] {
  const [games, matches] = [new Set(after.boards.map(gameKeyIn(after))), new Set(after.matches.map(sidesOf))]
  const keyOf = gameKeyIn(before)
  const [player, team] = [nameOf.bind(null, tournament), teamNameOf.bind(null, tournament)]
  return [
    ...before.matches
      .filter((match) => isDecidedAsAWhole(match) && !matches.has(sidesOf(match)))
      .map(({ white, black }) => ({ white: team(white), black: team(black), result: null })),
    ...before.boards
      .filter((board) => hasRecord(board) && !games.has(keyOf(board)))
      .map(({ white, black, result }) => ({ white: player(white), black: player(black), result })),
  ]
}
