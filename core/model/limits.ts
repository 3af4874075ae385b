export const MAX_PLAYERS = 3_000
export const MAX_ROUNDS = 99
/** Of a tournament or a festival. */
export const MAX_NAME_LENGTH = 120
/** Over all rounds of one tournament. */
export const MAX_BOARDS = 30_000
export const MAX_FIRST_BOARD = 9_999
/** Players or teams in one move between sections. */
export const MAX_MOVED = 500
export const MAX_CATEGORIES = 50
/** Of one festival. */
export const MAX_SECTIONS = 30
export const MAX_LABEL_LENGTH = 30
export const MAX_K_FACTOR = 100
export const MAX_TIE_BREAKS = 12
export const MAX_REASON_LENGTH = 200
/** In characters, for each text of a tournament's public information. */
export const INFORMATION_LENGTHS = {
  description: 5_000,
  venue: 120,
  room: 60,
  address: 300,
  fee: 1_000,
  prizes: 2_000,
  entry: 1_000,
  regulations: 20_000,
  organiser: 120,
  contact: 500,
} as const
export const MAX_UPLOAD_BYTES = 5_000_000
/** Of a workbook, which is a zip archive, and of a gzipped backup. */
export const MAX_UNPACKED_BYTES = 30_000_000
/** Named restore points have these limits to themselves, and the others have them too, so neither crowds out the other. */
export const MAX_RESTORE_POINTS = 50
export const MAX_RESTORE_BYTES = 25_000_000

/** Of a desk's waiting commands, in one request. */
export const MAX_COMMANDS_AT_ONCE = 50
