import { invalid } from '../exit'

export const USAGE = `Usage:
  roundcall [--dutch] FILE [-b] -p [OUT] [-l [LIST]]      pair the next round
  roundcall [--dutch] FILE... -c [ROUND] [-l [LIST]]      pair every round again, or one, and compare
  roundcall [--dutch] -g [CONFIG] [-b] -o FILE [-s SEED]  generate a random tournament
  roundcall [--dutch] MODEL -g [-b] -o FILE [-s SEED]     generate one like MODEL
  roundcall standings FILE [--tie-breaks LIST] [--round N] [--encoding NAME] [--csv]
  roundcall players FILE [--sheet NAME] [--encoding NAME] [--day-order dmy|mdy] [--teams] [--csv]
  roundcall serve [--port N] [--host H] [--data DIR] [--privacy-notice URL]
  roundcall -r                                            print the version`

const SWITCHES = ['--dutch', '-b', '-r', '--version', '-h', '--help', '-w'] as const
const WITH_VALUE = ['-p', '-c', '-g', '-l', '-o', '-s', '-q'] as const

type Flag = (typeof SWITCHES)[number] | (typeof WITH_VALUE)[number]

export interface Arguments {
  readonly files: readonly string[]
  /** Each flag given, with its value or null. */
  readonly flags: ReadonlyMap<Flag, string | null>
}

const isOneOf = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  words.includes(word as Word)

/** Whether the word after a flag belongs to it. Before any file, the word after `-p` is the file itself. */
function takes(flag: Flag, word: string | undefined, files: readonly string[]): boolean {
  if (word === undefined || word.startsWith('-')) return false
  if (flag === '-c' || flag === '-q') return /^\d+$/.test(word)
  return flag === '-p' || flag === '-l' ? files.length > 0 : true
}

/** JaVaFo's syntax, whose optional values `util.parseArgs` cannot read. Its `-w` and `-q` have no effect here. */
export function readArguments(args: readonly string[]): Arguments {
  const files: string[] = []
  const flags = new Map<Flag, string | null>()
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    if (isOneOf(SWITCHES, word)) flags.set(word, null)
    else if (isOneOf(WITH_VALUE, word)) flags.set(word, takes(word, args[index + 1], files) ? args[++index]! : null)
    else if (word === '--burstein') throw invalid('The Burstein system is not supported.')
    else if (word.startsWith('-')) throw invalid(`Unknown option ${word}.\n${USAGE}`)
    else files.push(word)
  }
  return { files, flags }
}
