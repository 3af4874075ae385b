import type { z } from 'zod'
import type { Player, RoundDate } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import { listingOf } from '../../core/public/listing'
import type { PublicRound, PublicTournament } from '../../core/public/model'
import { publishedRounds, standingsRounds } from '../../core/public/progress'
import { publicSheet } from '../../core/public/sheet'
import type { ChosenTable } from '../../core/public/table-choice'
import { isPostponed } from '../../core/tournament/boards'
import { tournamentRating } from '../../core/tournament/ratings'
import { hasConfirmedDate } from '../../core/tournament/round-dates'
import { tablesPassing } from '../../core/views/affiliations'
import { rankings } from '../../core/views/ranking'
import type * as contract from '../../schema/contracts/public'
import type { ListPage } from '../../web/public/pages/list'

type Named = { id: string; name: string }
type StandingsAnswer = z.output<typeof contract.publicStandingsSchema>

export const named = ({ id, name }: Named): Named => ({ id, name })

const startOf = ({ settings }: PublicTournament, round: number): RoundDate =>
  settings.schedule[round - 1] ?? { date: null, time: null }

const playerOf = ({ settings }: PublicTournament, player: Player): contract.PlayerAnswer => ({
  ...named(player),
  title: player.title,
  rating: tournamentRating(player, settings.rating),
  federation: player.federation,
  club: player.club,
  fideId: player.fideId,
  pairingNumber: player.pairingNumber,
  status: player.status === 'away' ? 'active' : player.status,
  categories: [...player.categories],
})

/** Programs get the sections of a festival as the tournaments that they are. */
export const listAnswer = ({ tournaments, nextPage }: ListPage): z.output<typeof contract.publicListSchema> => ({
  tournaments: tournaments.map(({ announced: _announced, ...listed }) => listed),
  nextPage,
})

export function tournamentAnswer(
  event: PublicTournament,
  revision: string,
): z.output<typeof contract.publicTournamentSchema> {
  const { timeZone, schedule, categories, information, conditions, details } = event.settings
  const rounds = schedule.map((start, index) => {
    const level = event.rounds[index]?.publication ?? 'draft'
    return {
      number: index + 1,
      ...start,
      dateConfirmed: hasConfirmedDate(event, index + 1),
      level: level === 'draft' ? null : level,
    }
  })
  return {
    ...listingOf(event),
    revision,
    timeZone,
    information,
    conditions,
    timeControl: details.timeControl,
    fideRated: details.fideRated,
    chiefArbiter: details.chiefArbiter,
    deputyArbiters: [...details.deputyArbiters],
    rounds,
    standingsRounds: standingsRounds(event),
    categories: categories.map(named),
    players: event.players.map((player) => playerOf(event, player)),
    teams: event.teams.map((team) => ({ ...named(team), players: [...team.roster] })),
  }
}

export function roundAnswer(event: PublicTournament, round: PublicRound): z.output<typeof contract.publicRoundSchema> {
  const { number, system, origin, changed } = round
  const sheet = publicSheet(event, round)
  const boards = sheet.boards.map(({ board, white, black }) => ({
    number: board.number,
    white: white && named(white),
    black: black && named(black),
    result: board.result,
    postponed: isPostponed(board),
    match: board.match ?? null,
  }))
  const byes = sheet.byes.map(({ player, kind }) => ({ player: named(player), kind }))
  const matches = sheet.matches.map(({ match, teams, score, running }) => ({
    number: match.number,
    teams: teams.map(named),
    score,
    running,
  }))
  const teamByes = sheet.teamByes.map(({ team, kind }) => ({ team: named(team), kind }))
  return { number, ...startOf(event, number), system, origin, changed, boards, byes, matches, teamByes }
}

export function standingsAnswer(
  event: PublicTournament,
  { afterRound, category, filter }: ChosenTable,
): StandingsAnswer {
  const tables = tablesPassing(rankings(event, { afterRound, category: category?.id }), filter).map((table) => ({
    category: table.category && named(table.category),
    tieBreaks: table.columns.map(({ code }) => code),
    ...(table.beforeScore > 0 && { tieBreaksBeforePoints: table.beforeScore }),
    rows: table.rows.filter(filter.has).map((row) => ({
      ...named(row),
      rank: row.rank,
      points: toDecimal(row.points),
      tieBreaks: [...row.values],
    })),
  }))
  return { afterRound, tables }
}

export function playerAnswer(event: PublicTournament, player: Player): z.output<typeof contract.publicPlayerSchema> {
  const rounds = publishedRounds(event).map((round) => {
    const place = publicSheet(event, round).places.get(player.id)
    const seat = place?.kind === 'board' ? place : undefined
    return {
      round: round.number,
      board: seat?.row.board.number ?? null,
      colour: seat?.colour ?? null,
      opponent: seat?.opponent ? named(seat.opponent) : null,
      result: seat?.row.board.result ?? null,
      bye: place?.kind === 'bye' ? place.bye : null,
    }
  })
  return { ...playerOf(event, player), rounds }
}
