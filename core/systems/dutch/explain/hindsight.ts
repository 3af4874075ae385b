import type { PlayerId, Round, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { pairedPlayers } from '../../../tournament/boards'
import { isInSection } from '../../../tournament/categories'
import { type PlayerRound, roundsByPlayer, totalPoints } from '../../../tournament/player-rounds'
import {
  mentionedIn,
  type Note,
  type PostponedGame,
  postponedBefore,
  postponedNotes,
  resultNotes,
} from '../../explaining/notes'
import type { Story } from '../../explaining/topics'
import type { DutchInput } from '../engine/input'
import type { DutchFact, Scored } from './facts'
import type { DutchField } from './field'
import { pastColoursOf } from './past-colours'
import type { Study } from './study'

/** How today's crosstable differs from what the round was paired with. The scores are today's. */
export interface DutchHindsight {
  /** Whom a reader of the standings would expect in the field, but who was absent or had withdrawn. */
  readonly absent: readonly Scored[]
  /** Those who were paired on another score, colour or opponent than they have today, as after a corrected result. */
  readonly changed: readonly Scored[]
  readonly postponed: readonly PostponedGame[]
}

/** A result that becomes a forfeit leaves the score alone, but takes away a colour and a meeting. */
function hasSameGames(input: DutchInput, index: number, history: readonly PlayerRound[]): boolean {
  return pastColoursOf(input, { index }).every(({ colour }, at) => {
    const past = history[at]
    if (past?.kind !== 'game') return colour === null
    const opponent = input.ids[input.opponents[index]?.[at] ?? -1]
    return colour === past.colour && (opponent ?? past.opponent) === past.opponent
  })
}

export function dutchHindsight(tournament: Tournament, round: Round, { category, input }: DutchField): DutchHindsight {
  const { players, settings, rounds } = tournament
  const histories = roundsByPlayer(tournament, rounds.slice(0, round.number - 1))
  const scored = (id: PlayerId, virtual: Points = 0): Scored => ({
    id,
    score: totalPoints(histories.get(id) ?? []) + virtual,
  })
  // Someone who was seated by hand afterwards is no absentee.
  const tookPart = new Set([...input.ids, ...pairedPlayers(rounds[round.number - 1] ?? round)])
  const absent = players
    .filter(({ id, firstRound, status }) => !tookPart.has(id) && firstRound <= round.number && status !== 'expelled')
    .filter((player) => isInSection(player, settings, category))
    .map(({ id }) => scored(id, round.virtualPoints[id]))
  const changed = input.ids
    .map((id) => scored(id, input.virtualPoints[id]))
    .filter(({ id, score }, index) => {
      const own = histories.get(id)
      return own && (score !== input.scores[index] || !hasSameGames(input, index, own))
    })
  return { absent, changed, postponed: postponedBefore(tournament, round.number) }
}

export const absentOn = (absent: readonly Scored[], score: Points): PlayerId[] =>
  absent.filter((each) => each.score === score).map(({ id }) => id)

/** A page notes a player's changed result if it names them, or covers the scoregroup they were in or are in today. */
export function dutchNotes(
  study: Study,
  { changed, postponed }: DutchHindsight,
  id: PlayerId,
  stories: readonly Story<DutchFact>[],
): Note[] {
  const player = study.player(id)
  const opponent = study.opponentOf(player)
  // The page of the player with the bye covers all lower scores.
  const scores = [player.score, opponent?.score ?? -Infinity]
  const isInView = (score: Points): boolean => score >= Math.min(...scores) && score <= Math.max(...scores)
  const isMentioned = mentionedIn(stories)
  const concerned = changed.filter(
    (each) => isMentioned(each.id) || isInView(each.score) || isInView(study.player(each.id).score),
  )
  return [
    ...postponedNotes(postponed, opponent ? [id, opponent.id] : [id], isMentioned),
    ...resultNotes(concerned.map((each) => each.id)),
  ]
}
