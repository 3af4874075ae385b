import type { FileRefusal } from '../../core/facts/files'

/** The exit codes of bbpPairings. */
export const EXIT = { done: 0, noPairing: 1, internalError: 2, invalidInput: 3, tooLarge: 4, fileAccess: 5 } as const

export type ExitCode = (typeof EXIT)[keyof typeof EXIT]

export const exitCodeForFile = ({ code }: FileRefusal): ExitCode =>
  /too-(large|many)/.test(code) ? EXIT.tooLarge : EXIT.invalidInput

/** Ends a command with a message for the user. */
export class Stop extends Error {
  readonly exitCode: ExitCode

  constructor(exitCode: ExitCode, message: string) {
    super(message)
    this.exitCode = exitCode
  }
}

export const invalid = (message: string): Stop => new Stop(EXIT.invalidInput, message)

export type Output = Pick<Console, 'log' | 'error'>

/** Runs a command, and turns a `Stop` into its message and code. */
export async function exitCodeOf(command: () => ExitCode | Promise<ExitCode>, output: Output): Promise<ExitCode> {
  try {
    return await command()
  } catch (error) {
    output.error(error instanceof Stop ? error.message : error)
    return error instanceof Stop ? error.exitCode : EXIT.internalError
  }
}
