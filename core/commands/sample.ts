import type { PlayerDetails, Tournament } from '../model'
import { newPlayer } from '../model/defaults'
import type { Context } from '../tournament/decision'
import { createTournament, type NewTournament } from './create'

type Row = [
  name: string,
  rating: number | null,
  federation: string,
  club: string,
  born: string,
  more?: Partial<PlayerDetails>,
]

/** Invented players: an odd number, so that there is a bye to look at. */
const PLAYERS: Row[] = [
  ['Achterberg, Noor', 2384, 'NED', 'Castle Street', '1996', { title: 'WGM', sex: 'w' }],
  ['Bellweather, Tom', 1712, 'ENG', 'Harbour Knights', '1971'],
  ['Cəfərsoy, Elvin', 2441, 'AZE', 'Old Town', '1999', { title: 'IM' }],
  ['Dufresnoy, Maëlle', 2018, 'FRA', 'Riverside', '2003', { sex: 'w' }],
  ['Eskelund, Rasmus', 1865, 'DEN', 'Harbour Knights', '1958'],
  ['Fontanarrosa, Inés', 2152, 'ARG', 'Old Town', '1988', { title: 'WFM', sex: 'w' }],
  ['Goossenaerts, Wout', 1590, 'BEL', 'Castle Street', '2012'],
  ['Hovnanyan, Aram', 2310, 'ARM', 'Riverside', '1984', { title: 'FM' }],
  ['Iyengar, Meera', 1934, 'IND', 'Castle Street', '2010', { sex: 'w' }],
  ['Jabłonecki, Piotr', 2075, 'POL', 'Harbour Knights', '1979'],
  ['Kirchbaumer, Lena', 1488, 'AUT', 'Riverside', '2014', { sex: 'w' }],
  ['Lindegaard, Sofie', 1803, 'NOR', 'Old Town', '1992', { sex: 'w' }],
  ['Mbeki-Lowe, Thabo', 2204, 'RSA', 'Castle Street', '2001', { title: 'CM' }],
  ['Nakagome, Ren', 1657, 'JPN', 'Riverside', '2008'],
  ["O'Halloran, Finn", null, 'IRL', 'Harbour Knights', '2015'],
]

/** A five-round Swiss to try things on. */
export function sampleTournament(
  asked: Pick<NewTournament, 'name' | 'timeZone'>,
  context: Pick<Context, 'now' | 'seed'>,
): Tournament {
  const players = PLAYERS.map(([name, fideRating, federation, club, birthDate, more], index) =>
    newPlayer(`p${index + 1}`, { name, fideRating, federation, club, birthDate, sex: 'm', ...more }),
  )
  const empty = createTournament({ ...asked, roundCount: 5, system: 'swiss' }, context)
  return { ...empty, players, nextId: players.length + 1 }
}
