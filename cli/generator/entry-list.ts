import type { Absence, AbsenceKind, Player, Restriction, Scoring, Tournament } from '../../core/model'
import { newPlayer } from '../../core/model/defaults'
import { toPoints } from '../../core/model/points'
import { defaultSettings, emptyTournament } from '../../core/systems/defaults'
import type { Dice } from './dice'
import { checkSize, type Recipe } from './recipe'

function scoringOf(recipe: Recipe): Scoring {
  const win = recipe.PointsForWin ?? 1
  // Record 162 has one value for both.
  const absent = toPoints(recipe.PointsForZPB ?? recipe.PointsForForfeitLoss ?? 0)
  return {
    win: toPoints(win),
    draw: toPoints(recipe.PointsForDraw ?? 0.5),
    loss: toPoints(recipe.PointsForLoss ?? 0),
    pairingAllocatedBye: toPoints(recipe.PointsForPAB ?? win),
    zeroPointBye: absent,
    forfeitLoss: absent,
  }
}

/** A TRF shows a late entry and a withdrawal as zero-point byes, so that is what they are here. */
function absencesOf(recipe: Recipe, roundCount: number, roll: Dice): Absence[] {
  const kinds = new Map<number, AbsenceKind>()
  const miss = (from: number, to: number, kind: AbsenceKind): void => {
    for (let round = from; round <= to; round++) kinds.set(round, kind)
  }
  const rates = { half: recipe.HalfPointByeRate, zero: recipe.ZeroPointByeRate, full: recipe.FullPointByeRate }
  for (const kind of ['half', 'zero', 'full'] as const) {
    const round = roll.between(1, roundCount)
    if (roll.oneIn(rates[kind] ?? 0)) miss(round, round, kind)
  }
  if (roundCount > 1 && roll.oneIn(recipe.LateEntryRate ?? 0)) miss(1, roll.between(1, roundCount >> 1), 'zero')
  if (roundCount > 1 && roll.oneIn(recipe.RetiredRate ?? 0)) miss(roll.between(2, roundCount), roundCount, 'zero')
  return [...kinds].map(([round, kind]) => ({ round, kind }))
}

function playersOf(recipe: Recipe, count: number, roundCount: number, roll: Dice): Player[] {
  const bounds = [recipe.LowestRating ?? roll.between(1400, 2000), recipe.HighestRating ?? roll.between(2400, 2800)]
  const ratings = Array.from({ length: count }, () => roll.between(Math.min(...bounds), Math.max(...bounds)))
  return ratings
    .sort((a, b) => b - a)
    .map((fideRating, index) =>
      newPlayer(`p${index + 1}`, {
        name: `Player ${String(index + 1).padStart(4, '0')}`,
        fideRating,
        pairingNumber: index + 1,
        club: recipe.ClubsNumber ? `Club ${roll.between(1, recipe.ClubsNumber)}` : '',
        absences: absencesOf(recipe, roundCount, roll),
      }),
    )
}

function restrictionsOf(recipe: Recipe, players: readonly Player[], roundCount: number, roll: Dice): Restriction[] {
  const groups = Array.from({ length: recipe.ForbiddenGroups ?? 0 }, (): Pick<Restriction, 'who' | 'rounds'> => {
    const members = Array.from({ length: roll.between(2, 4) }, () => players[roll.between(0, players.length - 1)]!.id)
    return {
      who: { kind: 'players', players: [...new Set(members)] },
      rounds: { kind: 'first', count: roll.between(1, roundCount) },
    }
  })
  if (recipe.ClubsNumber) groups.push({ who: { kind: 'club', only: [] }, rounds: { kind: 'all' } })
  return groups.map((group, index) => ({ ...group, id: `r${players.length + 1 + index}`, name: '', strength: 'rule' }))
}

/** A numbered tournament of invented players, with every absence announced and nothing paired. */
export function entryList(recipe: Recipe, name: string, roll: Dice): Tournament {
  const count = recipe.PlayersNumber ?? roll.between(15, 215)
  const roundCount = recipe.RoundsNumber ?? Math.min(roll.between(5, 15), Math.ceil(count / 2))
  checkSize(count, roundCount)
  const players = playersOf(recipe, count, roundCount, roll)
  const restrictions = restrictionsOf(recipe, players, roundCount, roll)
  return {
    ...emptyTournament({
      ...defaultSettings(name, 'swiss', roundCount),
      scoring: scoringOf(recipe),
      initialColour: roll.oneIn(2) ? 'white' : 'black',
      baku: recipe.Baku === 1,
      restrictions,
    }),
    players,
    nextId: count + restrictions.length + 1,
    numbering: { origin: 'rating', seed: null, acceptedOutOfPlace: [] },
  }
}
