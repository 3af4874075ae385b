import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@playwright/test'
import { LANGUAGES } from '../../locales/languages'

const BUDGET = 161_000

const built = (file) => readFileSync(join(import.meta.dirname, '../../dist/client', file), 'utf8')
const assetsIn = (text, pattern) => [...new Set(text.match(new RegExp(`assets/[\\w-]+${pattern}`, 'g')))]

for (const language of LANGUAGES) {
  test(`the first screen's script and its texts in ${language} stay within ${BUDGET / 1000} KB`, () => {
    const scripts = assetsIn(built('index.html'), '\\.js\\b')
    const texts = assetsIn(scripts.map(built).join('\n'), `\\.${language}-[\\w-]+\\.json`)
    expect(scripts).not.toEqual([])
    expect(texts).not.toEqual([])

    const sizes = [...scripts, ...texts].map((file) => ({ file, bytes: gzipSync(built(file)).length }))
    const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0)
    const advice = [
      'The first screen is too large. Load what it does not need through lazyPart, or import it from a smaller file.',
      'If more-texts is listed below, the first screen uses a catalogue that cli/locales/modules.ts does not name.',
      ...sizes.map(({ file, bytes }) => `${bytes} bytes gzipped: ${file}`),
    ]
    expect(total, advice.join('\n')).toBeLessThanOrEqual(BUDGET)
  })
}
