// npm runs this before it packs the project, which an install from a git URL also does.
// `npm ci` runs it too, but there the scripts that need a build make their own.
import { execSync } from 'node:child_process'

if (process.env.npm_command !== 'ci') execSync('npm run -s build', { stdio: 'inherit' })
