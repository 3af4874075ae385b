import { foldName } from '../search'

/** A name for a download that every file system and HTTP header takes: `club-open-round-3.pgn`. */
export function fileName(tournamentName: string, ending: string): string {
  const words = foldName(tournamentName).match(/[a-z\d]+/g) ?? ['tournament']
  return `${words.join('-').slice(0, 60)}-${ending}`
}
