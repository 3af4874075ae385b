import { randomInt } from 'node:crypto'
import { writeTrf } from '../../core/formats/trf/write'
import { EXIT, type ExitCode, invalid, type Output, Stop } from '../exit'
import { type Recipe, readRecipe, recipeLike } from '../generator/recipe'
import { generateTournament } from '../generator/tournament'
import type { Arguments } from './arguments'
import { writeChecklist } from './checklist'
import { dutchPairer } from './engines'
import { loadTournament, readText, writeText } from './files'

const SEEDS = 2 ** 32

const isNumber = (word: string | null | undefined): word is string => /^\d+$/.test(word ?? '')

/** JaVaFo takes a number in place of the configuration file for the seed. */
function seedOf({ flags }: Arguments): number {
  const config = flags.get('-g')
  const seed = flags.has('-s') || !isNumber(config) ? flags.get('-s') : config
  if (seed === undefined) return randomInt(SEEDS)
  if (!isNumber(seed)) throw invalid('-s takes a whole number.')
  return Number(BigInt(seed) % BigInt(SEEDS))
}

async function recipeOf(args: Arguments, output: Output): Promise<Recipe> {
  const [model] = args.files
  const config = args.flags.get('-g')
  const hasConfig = config && !isNumber(config)
  if (args.files.length > (hasConfig ? 0 : 1)) throw invalid('-g takes one model tournament or one configuration.')
  if (model) return recipeLike((await loadTournament(model, args, output)).tournament)
  return hasConfig ? readRecipe(readText(config), config) : {}
}

/** `-g`. An event that runs out of legal pairings is written as far as it got. */
export async function generateFile(args: Arguments, output: Output): Promise<ExitCode> {
  const file = args.flags.get('-o')
  if (!file) throw invalid('-g needs -o and the name of the file to write.')
  const recipe = { ...(await recipeOf(args, output)), ...(args.flags.has('-b') && { Baku: 1 }) }
  const tournament = generateTournament(recipe, seedOf(args))
  const { rounds, settings } = tournament
  writeText(file, writeTrf(tournament, 'engine'))
  const checklists = rounds.map(({ number }) => ({ checklist: () => dutchPairer.pair(tournament, number).checklist() }))
  writeChecklist(file, args, checklists)
  if (rounds.length === settings.roundCount) return EXIT.done
  throw new Stop(
    EXIT.noPairing,
    `${file}: round ${rounds.length + 1} has no legal pairing, so the file ends before it.`,
  )
}
