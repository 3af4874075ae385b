import { z } from 'zod'
import { numberingCommands } from '../systems/dutch/commands'
import { setPresence } from '../systems/keizer/presence'
import { openTableRound } from '../systems/round-robin/by-hand'
import { forfeitGames } from '../systems/round-robin/forfeit-games'
import { setStartingNumbers } from '../systems/round-robin/starting-numbers'
import { forfeitMatches } from '../systems/team-round-robin/forfeit-matches'
import { announcementCommands } from './announcements'
import { handEditCommands } from './hand-edits/commands'
import { keepBoards } from './keep-boards/keep-boards'
import { setLogo } from './logo'
import { settleStranded } from './moves/return'
import { pairRound } from './pairing/pair-round'
import { publishingCommands } from './pairing/publishing'
import { unpairCommands } from './pairing/unpair'
import { attendanceCommands } from './players/attendance'
import { entryCommands } from './players/entry'
import { reportingCommands } from './reporting/commands'
import { postponementCommands } from './results/postponed'
import { resultCommands } from './results/set-result'
import { swapRounds } from './schedule/swap-rounds'
import { unpairSchedule } from './schedule/unpair-schedule'
import { categoryCommands } from './settings/categories'
import { confirmRoundDates } from './settings/confirm-dates'
import { restrictionCommands } from './settings/restrictions'
import { settingsCommands } from './settings/update'
import { drawStartPosition } from './start-position'
import { setTeamAbsence, setTeamStatus } from './teams/attendance'
import { editMatches } from './teams/edit-matches'
import { teamEntryCommands } from './teams/entry'
import { matchCommands } from './teams/match-results'
import { replaceLeaver } from './teams/replace-leaver'
import { updatePlayers } from './update-players'

/** Every command, in the order of the API's reference. One from a system's folder refuses a tournament of any other. */
export const COMMANDS = [
  ...settingsCommands,
  confirmRoundDates,
  setLogo,
  ...categoryCommands,
  ...restrictionCommands,
  ...entryCommands,
  updatePlayers,
  settleStranded,
  ...attendanceCommands,
  ...numberingCommands,
  pairRound,
  ...unpairCommands,
  ...publishingCommands,
  drawStartPosition,
  ...resultCommands,
  ...postponementCommands,
  ...handEditCommands,
  keepBoards,
  setStartingNumbers,
  swapRounds,
  unpairSchedule,
  forfeitGames,
  openTableRound,
  setPresence,
  ...teamEntryCommands,
  setTeamAbsence,
  setTeamStatus,
  ...matchCommands,
  forfeitMatches,
  replaceLeaver,
  editMatches,
  ...reportingCommands,
  ...announcementCommands,
]

type CommandSchema = (typeof COMMANDS)[number]['schema']

const confirmable = {
  /** The codes of the warnings that the sender has seen and accepts. */
  confirm: z.array(z.string().max(60)).max(40).optional(),
}

/** A command once parsed, with its defaults filled in. */
export type Command = z.output<CommandSchema> & { confirm?: string[] }

/** A command as a client writes it. */
export type CommandInput = z.input<CommandSchema> & { confirm?: string[] }

const schemas = COMMANDS.map(({ schema }): z.ZodObject => (schema as z.ZodObject).extend(confirmable).strict())

export const commandSchema = z.discriminatedUnion(
  'type',
  schemas as [z.ZodObject, ...z.ZodObject[]],
) as unknown as z.ZodType<Command, CommandInput>
