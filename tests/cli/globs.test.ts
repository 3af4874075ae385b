import { expect, test } from 'vitest'
import { globbedBy } from '../../cli/checks/globs'

const globOf = (rest) => ['import.meta', rest].join('.')

test('a glob counts as an import of each file that it finds', () => {
  const source = globOf("glob<Record<string, unknown>>('../systems/*/public/ranking.tsx', { eager: true })")
  expect(globbedBy(source, 'web/site')).toContain('./../systems/keizer/public/ranking.tsx')
})

test('a list of patterns may leave files out', () => {
  const found = globbedBy(globOf("glob(\n['../**/feature.ts', '!../frame/**'])"), 'web/app')
  expect(found).toContain('./../history/feature.ts')
  expect(found).not.toContain('./../frame/feature.ts')
})

test('a glob that cannot be read is not passed over', () => {
  expect(() => globbedBy(globOf('glob(`./*.ts`)'), 'web/app')).toThrow('single quotes')
})
