export const MAX_PLAYERS = 3_000
export const MAX_ROUNDS = 99
/** Over all rounds of one tournament. */
export const MAX_BOARDS = 30_000
export const MAX_UPLOAD_BYTES = 5_000_000
