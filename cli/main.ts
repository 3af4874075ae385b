#!/usr/bin/env node
const [command, ...args] = process.argv.slice(2)

if (command === 'serve') {
  const { serve } = await import('./serve')
  await serve(args)
}
