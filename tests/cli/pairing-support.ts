import { pairingCommand } from '../../cli/pairing'

/** What the pairing side of `roundcall` prints and exits with. */
export async function roundcall(...args) {
  const output = []
  const errors = []
  const exitCode = await pairingCommand(args, { log: (line) => output.push(line), error: (line) => errors.push(line) })
  return { exitCode, output: output.join('\n'), errors: errors.join('\n') }
}
