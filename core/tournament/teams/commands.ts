import { teamAttendanceCommands } from './attendance'
import { editMatches } from './edit-matches'
import { teamEntryCommands } from './entry'
import { forfeitMatches } from './forfeit-matches'
import { matchCommands } from './match-results'

export const teamCommands = [
  ...teamEntryCommands,
  ...teamAttendanceCommands,
  ...matchCommands,
  forfeitMatches,
  editMatches,
]
