#!/usr/bin/env node
const args = process.argv.slice(2)

// Each command loads its own code, so that pairing a round does not wait for the server's.
if (args[0] === 'serve') {
  const { serve } = await import('./serve')
  await serve(args.slice(1))
} else if (args[0] === 'standings') {
  const { standingsCommand } = await import('./standings')
  process.exitCode = await standingsCommand(args.slice(1))
} else if (args[0] === 'players') {
  const { playersCommand } = await import('./players')
  process.exitCode = await playersCommand(args.slice(1))
} else {
  const { pairingCommand } = await import('./pairing')
  process.exitCode = await pairingCommand(args, console)
}
