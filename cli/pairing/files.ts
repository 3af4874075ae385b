import { readFileSync, statSync, writeFileSync } from 'node:fs'
import type { FileWarning } from '../../core/facts/files'
import type { Decoded } from '../../core/formats/decode'
import { readTournamentFile } from '../../core/formats/import/read'
import type { Tournament } from '../../core/model'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { isTeamEvent } from '../../core/systems/traits'
import { describeFileRefusal, describeFileWarning } from '../../core/text/files'
import { EXIT, exitCodeForFile, invalid, type Output, Stop } from '../exit'
import type { Arguments } from './arguments'

/** The warnings that can mean another pairing than the file's author expects. */
const ABOUT_PAIRING: readonly FileWarning['code'][] = [
  'record-not-applied',
  'result-assumed',
  'result-unknown',
  'opponent-struck-out',
  'team-byes-assumed',
  'points-differ',
  'player-count-differs',
  'round-count-raised',
  'scoring-simplified',
  'scoring-not-read',
  'bye-value-doubtful',
  'pairing-options-not-read',
  'baku-recognised',
  'numbers-left-out',
  'system-replaced',
  'bonus-as-extra-points',
]

function withFile<Value>(verb: string, file: string, access: () => Value): Value {
  try {
    return access()
  } catch (error) {
    throw new Stop(EXIT.fileAccess, `Cannot ${verb} ${file}: ${(error as Error).message}`)
  }
}

function readBytes(file: string): Uint8Array {
  if (withFile('read', file, () => statSync(file).size) > MAX_UPLOAD_BYTES) {
    const tooLarge = describeFileRefusal({ code: 'file-too-large', max: MAX_UPLOAD_BYTES }, 'en')
    throw new Stop(EXIT.tooLarge, `${file}: ${tooLarge}`)
  }
  return withFile('read', file, () => readFileSync(file))
}

export const readText = (file: string): string => new TextDecoder().decode(readBytes(file))

/** Pairing uses no names, and a byte that is not UTF-8 still takes one column, so no other encoding is needed. */
function decoded(bytes: Uint8Array, withBaku: boolean): Decoded {
  const text = new TextDecoder().decode(bytes)
  const amended = withBaku ? `${text.replace(/^192 .*/gm, '')}\n192 FIDE_DUTCH_BAKU\n` : text
  return { text: amended, encoding: 'utf-8', isGuess: false }
}

export const writeText = (file: string, text: string): void => withFile('write', file, () => writeFileSync(file, text))

export interface Loaded {
  readonly tournament: Tournament
  readonly statesRoundCount: boolean
}

/** `-b` is the same as a record 192 that names Baku, and `--dutch` takes any individual event for a Swiss. */
export async function loadTournament(file: string, { flags }: Arguments, output: Output): Promise<Loaded> {
  const read = await readTournamentFile(readBytes(file), (bytes) => decoded(bytes, flags.has('-b')))
  if (!read.ok) throw new Stop(exitCodeForFile(read.error), `${file}: ${describeFileRefusal(read.error, 'en')}`)
  const { format, tournament, warnings } = read.value
  // The answer is in the file's starting numbers, which a backup need not have.
  if (format === 'backup') throw invalid(`${file}: this is a backup. Download the tournament as a TRF instead.`)
  if (format !== 'trf' && flags.has('-b')) throw invalid(`${file}: -b applies to a TRF only.`)
  for (const warning of warnings) {
    if (ABOUT_PAIRING.includes(warning.code)) output.error(`${file}: ${describeFileWarning(warning, 'en')}`)
  }
  const asDutch = flags.has('--dutch') && !isTeamEvent(tournament.settings)
  return {
    tournament: asDutch ? { ...tournament, settings: { ...tournament.settings, system: 'swiss' } } : tournament,
    statesRoundCount: !warnings.some(({ code }) => code === 'round-count-assumed'),
  }
}
