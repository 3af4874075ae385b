import Papa from 'papaparse'
import { vi } from 'vitest'
import { standingsCommand } from '../../cli/standings'

/** What a command prints and exits with. */
export async function printedBy(command, args) {
  const streams = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}))
  const exitCode = await command(args)
  const [output, errors] = streams.map((spy) => spy.mock.calls.join('\n'))
  for (const spy of streams) spy.mockRestore()
  return { exitCode, output, errors }
}

export const roundcallStandings = (...args) => printedBy(standingsCommand, args)

export const csvRows = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data
