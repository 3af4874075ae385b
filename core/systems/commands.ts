import { numberingCommands } from './dutch/commands'
import { setPresence } from './keizer/presence'
import { openTableRound } from './round-robin/by-hand'
import { forfeitGames } from './round-robin/forfeit-games'
import { setStartingNumbers } from './round-robin/starting-numbers'
import { forfeitMatches } from './team-round-robin/forfeit-matches'

/** The commands that only one system has. Each refuses a tournament of any other. */
export const SYSTEM_COMMANDS = [
  ...numberingCommands,
  setStartingNumbers,
  forfeitGames,
  openTableRound,
  setPresence,
  forfeitMatches,
]
