import { readFileSync, statSync, writeFileSync } from 'node:fs'
import type { FileWarning } from '../../core/facts/files'
import { readTrf } from '../../core/formats/trf/read'
import type { Tournament } from '../../core/model'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { isTeamEvent } from '../../core/systems/traits'
import { describeFileRefusal, describeFileWarning } from '../../core/text/files'
import { EXIT, type Output, Stop } from '../exit'
import type { Arguments } from './arguments'

/** The warnings that can mean another pairing than the file's author expects. */
const ABOUT_PAIRING: readonly FileWarning['code'][] = [
  'record-not-applied',
  'result-assumed',
  'points-differ',
  'player-count-differs',
  'round-count-raised',
  'scoring-simplified',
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

/** Pairing uses no names, and a byte that is not UTF-8 still takes one column, so no other encoding is needed. */
export function readText(file: string): string {
  if (withFile('read', file, () => statSync(file).size) > MAX_UPLOAD_BYTES) {
    const tooLarge = describeFileRefusal({ code: 'file-too-large', max: MAX_UPLOAD_BYTES }, 'en')
    throw new Stop(EXIT.tooLarge, `${file}: ${tooLarge}`)
  }
  return new TextDecoder().decode(withFile('read', file, () => readFileSync(file)))
}

export const writeText = (file: string, text: string): void => withFile('write', file, () => writeFileSync(file, text))

export interface Loaded {
  readonly tournament: Tournament
  readonly statesRoundCount: boolean
}

/** `-b` is the same as a record 192 that names Baku, and `--dutch` takes any individual event for a Swiss. */
export function loadTournament(file: string, { flags }: Arguments, output: Output): Loaded {
  const text = readText(file)
  const read = readTrf(flags.has('-b') ? `${text.replace(/^192 .*/gm, '')}\n192 FIDE_DUTCH_BAKU\n` : text)
  if (!read.ok) {
    const exitCode = /too-(large|many)/.test(read.error.code) ? EXIT.tooLarge : EXIT.invalidInput
    throw new Stop(exitCode, `${file}: ${describeFileRefusal(read.error, 'en')}`)
  }
  const { tournament, warnings } = read.value
  for (const warning of warnings) {
    if (ABOUT_PAIRING.includes(warning.code)) output.error(`${file}: ${describeFileWarning(warning, 'en')}`)
  }
  const asDutch = flags.has('--dutch') && !isTeamEvent(tournament.settings)
  return {
    tournament: asDutch ? { ...tournament, settings: { ...tournament.settings, system: 'swiss' } } : tournament,
    statesRoundCount: !warnings.some(({ code }) => code === 'round-count-assumed'),
  }
}
