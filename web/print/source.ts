import { type PrintText, printText } from '#locales/print'
import { firstRank } from '../../core/chess960'
import type { Player, PlayerId, Round, Tournament } from '../../core/model'
import { tournamentRating } from '../../core/tournament/ratings'
import { teamOfPlayer } from '../../core/tournament/teams'
import { playersById } from '../../core/tournament/update'
import type { Language } from '../../locales/languages'
import { dotted } from '../public/wording'
import { formatDate } from '../ui/dates'

/** What every document is made from. */
export interface PrintSource {
  readonly tournament: Tournament
  readonly language: Language
  readonly text: PrintText
  player(id: PlayerId | null): Player | undefined
  rating(player: Player | null | undefined): number | null
}

export function printSource(tournament: Tournament, language: Language): PrintSource {
  const players = playersById(tournament)
  return {
    tournament,
    language,
    text: printText[language],
    player: (id) => (id ? players.get(id) : undefined),
    rating: (player) => (player ? tournamentRating(player, tournament.settings.rating) : null),
  }
}

export const teamOf = ({ tournament }: PrintSource, player: Player): string =>
  teamOfPlayer(tournament, player.id)?.name ?? ''

function dateOf({ tournament, language }: PrintSource, round: Round): string {
  const start = tournament.settings.schedule[round.number - 1]
  return [start?.date && formatDate(start.date, language), start?.time].filter(Boolean).join(', ')
}

/** When and where the round starts, and from which position in Chess960. */
export const roundFacts = (source: PrintSource, round: Round): string =>
  dotted(
    dateOf(source, round),
    source.tournament.settings.information.room,
    round.startPosition !== null &&
      source.text.position({ position: round.startPosition, pieces: firstRank(round.startPosition) }),
  )
