import { openTableRound } from './by-hand'
import { forfeitGames } from './forfeit-games'
import { setStartingNumbers } from './starting-numbers'
import { swapRounds } from './swap-rounds'
import { unpairSchedule } from './unpair-schedule'

export const roundRobinCommands = [
  setStartingNumbers,
  swapRounds,
  unpairSchedule,
  forfeitGames,
  openTableRound,
] as const
