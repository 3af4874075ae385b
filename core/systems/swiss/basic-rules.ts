import { type Colour, opposite, type PlayerId, type Round, type Tournament } from '../../model'
import type { Points } from '../../model/points'
import { pairingAllocatedByes } from '../../tournament/boards'
import { isSecondLeg, legsOf } from '../../tournament/legs'
import { type PlayerRound, roundsByPlayer, totalPoints } from '../../tournament/player-rounds'
import { rulesInRound } from '../../tournament/restrictions'
import { playersById } from '../../tournament/update'
import type { Breach } from '../contract/system'

// This is the second opinion on a round of an individual Swiss. It shares no code with the engines, on purpose.

interface SeatedPlayer {
  readonly id: PlayerId
  readonly name: string
  readonly history: readonly PlayerRound[]
}

interface SeatedBoard {
  readonly board: number
  readonly white: SeatedPlayer
  readonly black: SeatedPlayer
}

const COLOURS = ['white', 'black'] as const

function seatsOf(
  tournament: Tournament,
  round: Round,
): { seatOf: (id: PlayerId) => SeatedPlayer; boards: SeatedBoard[] } {
  const players = playersById(tournament)
  const histories = roundsByPlayer(tournament, tournament.rounds.slice(0, round.number - 1))
  const seatOf = (id: PlayerId): SeatedPlayer => ({
    id,
    name: players.get(id)?.name ?? '',
    history: histories.get(id) ?? [],
  })
  const boards = round.boards.flatMap(({ number, white, black }) =>
    white && black ? [{ board: number, white: seatOf(white), black: seatOf(black) }] : [],
  )
  return { seatOf, boards }
}

const about = ({ board, white, black }: SeatedBoard) =>
  ({ board, white: white.name, black: black.name, players: [white.id, black.id] }) as const

const coloursOf = ({ history }: SeatedPlayer): Colour[] =>
  history.flatMap((past) => (past.kind === 'game' ? past.colour : []))

const surplus = (colours: readonly Colour[], colour: Colour): number =>
  2 * colours.filter((had) => had === colour).length - colours.length

function rematch(game: SeatedBoard): Breach[] {
  const met = game.white.history.findIndex((past) => past.kind === 'game' && past.opponent === game.black.id)
  return met < 0 ? [] : [{ code: 'rematch', ...about(game), metIn: met + 1 }]
}

/** C.04.1 6 and 7: the limits that one more game with this colour would break. */
function limitsBroken(seat: SeatedPlayer, colour: Colour): ('third-colour-in-a-row' | 'colour-difference-too-large')[] {
  const colours = [...coloursOf(seat), colour]
  return [
    ...(surplus(colours.slice(-3), colour) === 3 ? (['third-colour-in-a-row'] as const) : []),
    ...(surplus(colours, colour) > 2 ? (['colour-difference-too-large'] as const) : []),
  ]
}

function colourLimits(game: SeatedBoard): Breach[] {
  return COLOURS.flatMap((colour) => {
    const { id, name } = game[colour]
    return limitsBroken(game[colour], colour).map((code) => ({
      code,
      board: game.board,
      name,
      colour,
      players: [id],
    }))
  })
}

/** C.04.3 1.7. */
function colourDue(seat: SeatedPlayer): Colour | undefined {
  const colours = coloursOf(seat)
  const last = colours.at(-1)
  if (!last) return undefined
  const difference = surplus(colours, 'white')
  const repeated = Math.abs(difference) < 2 && colours.at(-2) === last
  if (repeated || difference === 0) return opposite(last)
  return difference > 0 ? 'black' : 'white'
}

const bothColoursWrong = (game: SeatedBoard): Breach[] =>
  colourDue(game.white) === 'black' && colourDue(game.black) === 'white'
    ? [{ code: 'both-colours-wrong', ...about(game) }]
    : []

function forbiddenPairs(tournament: Tournament, round: Round, boards: readonly SeatedBoard[]): Breach[] {
  const groups = rulesInRound(tournament, round.number).map(({ players }) => new Set(players))
  return boards
    .filter(({ white, black }) => groups.some((group) => group.has(white.id) && group.has(black.id)))
    .map((game) => ({ code: 'forbidden-pair', ...about(game) }))
}

/** C.04.1 4. */
function barredBye({ settings }: Tournament, { id, name, history }: SeatedPlayer): Breach[] {
  const since = history.findIndex(
    (past) =>
      (past.kind === 'bye' && past.bye === 'pairing-allocated') ||
      (past.kind !== 'game' && past.points >= settings.scoring.win),
  )
  return since < 0 ? [] : [{ code: 'bye-not-allowed', name, since: since + 1, players: [id] }]
}

const isLastPairing = ({ settings }: Tournament, round: Round): boolean =>
  round.number > settings.roundCount - legsOf(settings)

const scoreOf = (round: Round, { id, history }: SeatedPlayer): Points =>
  totalPoints(history) + (round.virtualPoints[id] ?? 0)

/** C.04.3 1.8: someone with over half of the possible points as the last round is paired. */
const isTopscorer = (tournament: Tournament, round: Round, seat: SeatedPlayer): boolean =>
  isLastPairing(tournament, round) && 2 * scoreOf(round, seat) > (round.number - 1) * tournament.settings.scoring.win

/** C.04.3 2.1.3: the colour limits yield only for a topscorer and a topscorer's opponent. */
const isFreeOfColourLimits = (tournament: Tournament, round: Round, { white, black }: SeatedBoard): boolean =>
  isTopscorer(tournament, round, white) || isTopscorer(tournament, round, black)

/** The absolute rules, and any more that `onBoard` holds each board to. */
function breachesWith(onBoard: (game: SeatedBoard) => Breach[], tournament: Tournament, round: Round): Breach[] {
  if (isSecondLeg(tournament.settings, round.number)) return []
  const { seatOf, boards } = seatsOf(tournament, round)
  return [
    ...boards.flatMap(rematch),
    ...forbiddenPairs(tournament, round, boards),
    ...pairingAllocatedByes(round).flatMap((id) => barredBye(tournament, seatOf(id))),
    ...boards.filter((game) => !isFreeOfColourLimits(tournament, round, game)).flatMap(colourLimits),
    ...boards.flatMap(onBoard),
  ]
}

export const swissBreaches = (tournament: Tournament, round: Round): Breach[] =>
  breachesWith(() => [], tournament, round)

/** A round made or changed by hand is also held to this: no board gives both players the colour that they are not due. */
export const handEditBreaches = (tournament: Tournament, round: Round): Breach[] =>
  breachesWith(bothColoursWrong, tournament, round)

/** What the rules above leave open to one player in a round. */
export interface Prospects {
  readonly id: PlayerId
  readonly score: Points
  readonly met: ReadonlySet<PlayerId>
  /** Those that break no limit. */
  readonly colours: readonly Colour[]
  readonly due: Colour | undefined
  readonly mayTakeBye: boolean
  readonly isTopscorer: boolean
}

export function prospectsIn(tournament: Tournament, round: Round): (id: PlayerId) => Prospects {
  const { seatOf } = seatsOf(tournament, round)
  return (id) => {
    const seat = seatOf(id)
    return {
      id,
      score: scoreOf(round, seat),
      met: new Set(seat.history.flatMap((past) => (past.kind === 'game' ? past.opponent : []))),
      colours: COLOURS.filter((colour) => limitsBroken(seat, colour).length === 0),
      due: colourDue(seat),
      mayTakeBye: barredBye(tournament, seat).length === 0,
      isTopscorer: isTopscorer(tournament, round, seat),
    }
  }
}
