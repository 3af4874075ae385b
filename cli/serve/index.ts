import { parseArgs } from 'node:util'
import { privacyNoticeSchema } from '../../schema/privacy-notice'
import { openDataFolder } from './data-folder'
import { isNearlyFull } from './disk'
import { type Address, hallOrigin } from './network'
import { startRuntime } from './runtime'

const EXIT_INVALID_INPUT = 3
const EXIT_CANNOT_START = 5

interface ServeOptions extends Address {
  readonly data: string
  readonly privacyNotice: string
}

function parseOptions(args: string[]): ServeOptions {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '8787' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: '.roundcall' },
      'privacy-notice': { type: 'string', default: '' },
    },
  })
  const port = Number(values.port)
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error(`--port takes 0 to 65535, not "${values.port}"`)
  const privacyNotice = values['privacy-notice']
  if (privacyNotice && !privacyNoticeSchema.safeParse(privacyNotice).success) {
    throw new Error(`--privacy-notice takes an address such as https://example.org/privacy, not "${privacyNotice}"`)
  }
  return { ...values, port, privacyNotice }
}

async function start(options: ServeOptions): Promise<void> {
  const folder = await openDataFolder(options.data)
  const hall = hallOrigin(options)
  const variables = { HALL_ORIGIN: hall, PRIVACY_NOTICE: options.privacyNotice }
  console.log(`Roundcall is running at ${await startRuntime(options, folder, variables)}`)
  if (hall) console.log(`On this network: ${hall}`)
  console.log(`Its data is kept in ${folder.path}. Press Ctrl+C to stop.`)
}

function report(error: unknown, exitCode: number): void {
  console.error(`roundcall serve: ${error instanceof Error ? error.message : error}`)
  process.exitCode = exitCode
}

/** `roundcall serve`: the whole app on this computer, until the process is stopped. */
export async function serve(args: readonly string[]): Promise<void> {
  let options: ServeOptions
  try {
    options = parseOptions([...args])
  } catch (error) {
    return report(error, EXIT_INVALID_INPUT)
  }
  await start(options).catch((error: unknown) => {
    report(error, EXIT_CANNOT_START)
    // The runtime's own account of this is hard to read.
    if (isNearlyFull(options.data)) console.error(`The disk of ${options.data} is full. Free 10 MB, then start again.`)
  })
}
