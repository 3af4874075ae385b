import type { PairingSystemName } from '../../core/model'
import { hasFixedSchedule, isTeamEvent } from '../../core/systems/traits'
import type { Organiser } from '../organiser'

export const LONG = {
  event: 'Internationaal Noord-Hollands Jeugdschaakkampioenschap om de Wisselbeker van Heerhugowaard 2027',
  club: 'Koninklijke Schaakvereniging Discendo Discimus ’s-Gravenhage-Scheveningen',
  person: 'Wilhelmina van Voorst tot Voorst-Schimmelpenninck',
  category: 'Veteranenkampioenschap (65 en ouder)',
}

const SURNAMES = [
  'van Heemskerck Düker-Schimmelpenninck',
  'Məmmədhüseynzadə-Ağamalıyeva',
  'Sivasubramaniam Venkataraghavan',
  'Fernández de Córdoba y Montemayor',
  'Wolfeschlegelsteinhausenberger',
  'Hacıəbdürrəhmanov',
  'Oyelaran-Featherstonehaugh',
  'de Wit',
  'Andrianampoinimerina',
  'Brzęczyszczykiewicz',
  'van der Westhuizen',
]
const GIVEN = [
  'Wilhelmina Geertruida',
  'Şəhriyar Məmmədhəsən oğlu',
  'Praggnanandhaa',
  'María de los Ángeles',
  'Maximilian-Alexander',
  'Günay Əbülfəz qızı',
  'Oluwadamilola',
  'Jo',
  'Christopher Montgomery',
  'Hendrikus Johannes',
  'Anastasiya',
  'Muhammad Abdurrahman',
]
const TEAMS = ['Gəncə Şəhər Uşaq-Gənclər Şahmat Məktəbi', LONG.club, 'Schaakgenootschap Amersfoort-Vathorst']

/** Up to 132 different names, the longest of 64 letters. */
export const longPlayers = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${SURNAMES[at % SURNAMES.length]}, ${GIVEN[at % GIVEN.length]}`,
    title: (['GM', 'WGM', null, null] as const)[at % 4],
    fideRating: 2600 - at,
    fideId: String(13_400_000 + at),
    federation: at % 2 ? 'AZE' : 'NED',
    club: TEAMS[at % TEAMS.length],
    fixedTable: at === 1 ? 'Rolstoel 12A' : '',
  }))

/** Gives the boards of a round a result each, except the last `open` of them. */
export async function enterResults(organiser: Organiser, id: string, round: number, open = 0) {
  const { boards } = (await organiser.read(id)).rounds[round - 1]
  const results = boards
    .slice(0, boards.length - open)
    .map(({ number }) => ({ board: number, result: (['1/2-1/2', '1-0', '0-1', '1-0 FF'] as const)[number % 4] }))
  await organiser.send(id, { type: 'set-results', round, results })
}

/**
 * A listed event in the middle of round 3: one game is postponed and one is still going on.
 * An odd `size`, in players or in teams of two, gives a bye.
 */
export async function longEvent(organiser: Organiser, system: PairingSystemName, size: number, club?: string) {
  const id = await organiser.create({ name: LONG.event, system, roundCount: 7, club })
  const { settings } = await organiser.read(id)
  const players = longPlayers(isTeamEvent(settings) ? 2 * size : size)
  const teams = Array.from({ length: size }, (_, at) => ({
    name: `${TEAMS[at % TEAMS.length]} ${at + 1}`,
    players: players.slice(2 * at, 2 * at + 2),
  }))
  const team = { ...settings.team, boards: 2, boardColours: 'WB' }
  await organiser.send(
    id,
    {
      type: 'update-settings',
      changes: {
        initialColour: 'white',
        postponedGames: true,
        details: { ...settings.details, chiefArbiter: LONG.person },
        team,
      },
    },
    { type: 'set-publishing', visibility: 'listed', newRounds: 'standings' },
    { type: 'save-category', category: { name: LONG.category, minRating: 2596 } },
    isTeamEvent(settings) ? { type: 'add-teams', teams } : { type: 'add-players', players },
  )
  for (const round of [1, 2, 3]) {
    if (round === 1 || !hasFixedSchedule(settings)) await organiser.send(id, { type: 'pair-round', round })
    await enterResults(organiser, id, round, round === 3 ? 2 : 0)
  }
  const { slug, rounds } = await organiser.read(id)
  await organiser.send(id, {
    type: 'postpone-game',
    round: 3,
    board: rounds[2].boards.at(-1).number,
    agreedDate: '2099-09-28',
  })
  return { id, slug }
}
