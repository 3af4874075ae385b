import { generateTournament } from '../../cli/generator/tournament'
import { timeOpen } from './dutch-opens'
import { meanRoundTime } from './dutch-rounds'
import { mean, ms, target } from './timing'

function growth(): boolean {
  const [thousand, twoThousand, threeThousand] = [1000, 2000, 3000].map((PlayersNumber) => {
    const events = [1, 2, 3].map((seed) => generateTournament({ PlayersNumber, RoundsNumber: 9 }, seed))
    return mean(events.map((tournament) => meanRoundTime(tournament, 10)))
  }) as [number, number, number]
  console.log(
    `  generated events of 1,000, 2,000 and 3,000: ${[thousand, twoThousand, threeThousand].map(ms).join(', ')}`,
  )
  return target('  2,000 players against 1,000', twoThousand / thousand, 'at most', 5)
}

export const benchDutch = (): boolean =>
  [timeOpen('open-200', 150), timeOpen('open-401'), timeOpen('open-600-baku'), growth()].every(Boolean)
