import { expect, test } from 'vitest'
import { copyOfSettings } from '../../../core/clubs/copy'
import { commandSchema } from '../../../core/commands'
import { event, run } from '../support'

const PNG = 'data:image/png;base64,iVBORw0KGgoAAAA='

test('a logo is kept, goes into a copy of the settings, and can be removed', () => {
  const branded = run(event(), { type: 'set-logo', logo: PNG })
  expect(copyOfSettings(branded, { name: 'Next year' }, { now: '2026-12-01T10:00:00Z', seed: 1 }).logo).toBe(PNG)
  expect(run(branded, { type: 'set-logo', logo: null }).logo).toBeNull()
})

test.each([
  ['an address', 'https://example.org/logo.png'],
  ['an SVG', 'data:image/svg+xml;base64,PHN2Zy8+'],
  ['other bytes called a PNG', 'data:image/png;base64,PHN2Zy8+'],
  ['too large a PNG', PNG.replace('AAAA', 'A'.repeat(250_000))],
])('%s is no logo', (_, logo) => {
  expect(commandSchema.safeParse({ type: 'set-logo', logo }).success).toBe(false)
})
