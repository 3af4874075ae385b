import { teamAttendanceCommands } from './attendance'
import { editMatches } from './edit-matches'
import { teamEntryCommands } from './entry'
import { forfeitMatches } from './forfeit-matches'
import { matchCommands } from './match-results'
import { replaceLeaver } from './replace-leaver'

export const teamCommands = [
  ...teamEntryCommands,
  ...teamAttendanceCommands,
  ...matchCommands,
  forfeitMatches,
  replaceLeaver,
  editMatches,
]
