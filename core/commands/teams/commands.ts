import { setTeamAbsence, setTeamStatus } from './attendance'
import { editMatches } from './edit-matches'
import { teamEntryCommands } from './entry'
import { matchCommands } from './match-results'
import { replaceLeaver } from './replace-leaver'

export const teamCommands = [
  ...teamEntryCommands,
  setTeamStatus,
  setTeamAbsence,
  ...matchCommands,
  replaceLeaver,
  editMatches,
]
