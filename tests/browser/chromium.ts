import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The headless shell comes first: it is the same Chromium, and opens a page much sooner. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
const folders = (process.env.PATH ?? '').split(delimiter)

/** The system's browser if there is one, and otherwise that of `playwright install chromium`. */
const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)

export const launchOptions = {
  executablePath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
}
