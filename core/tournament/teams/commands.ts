import { teamAttendanceCommands } from './attendance'
import { editMatches } from './edit-matches'
import { teamEntryCommands } from './entry'
import { matchCommands } from './match-results'

export const teamCommands = [...teamEntryCommands, ...teamAttendanceCommands, ...matchCommands, editMatches]
