import { PAIRING_SYSTEMS } from '../../core/model'
import { MAX_PLAYERS } from '../../core/model/limits'
import { publicBasisOf } from '../../core/public/explanations'
import { projection } from '../../core/public/projection'
import { LANGUAGES } from '../../locales/languages'
import { eventsAtTheLimits, largeEvent } from '../core/public/large-events'
import { pair } from '../core/support'
import { addressOfEachPage, bytesOf, MOST_BYTES, partsOf } from '../public-visit'
import { target } from './timing'

const slug = 'x'.repeat(33)

function sizesOf(event, address: string, options = {}): number[] {
  const sizes: number[] = []
  for (const page of partsOf(event, address, { slug, ...options }))
    if (page.type === 'text/html') sizes.push(bytesOf(page))
  return sizes
}

function holds(label: string, event, addresses: string[], basis?): boolean {
  const sizes = LANGUAGES.flatMap((language) => addresses.flatMap((each) => sizesOf(event, each, { language, basis })))
  return target(
    `${label}, KB of the largest of ${sizes.length} pages`,
    Math.max(...sizes) / 1000,
    'at most',
    MOST_BYTES / 1000,
  )
}

/** Only a round that the engine has paired has explanations. */
function explanationsHold(system): boolean {
  const before = largeEvent(system, { players: MAX_PLAYERS, rounds: 19, text: (length) => '&'.repeat(length) })
  const drafted = pair({ ...before, settings: { ...before.settings, roundCount: 20, schedule: [] } })
  const paired = { ...drafted, rounds: drafted.rounds.map((round) => ({ ...round, publication: 'standings' })) }
  const event = projection(paired)
  const addresses = event.players.filter((_, index) => index % 100 === 0).map(({ id }) => `/players/${id}/why/20`)
  const basis = publicBasisOf(paired, 20)
  if (!basis) throw new Error(`The last round of the ${system} event has no explanation`)
  return holds(`${system}, explanations`, event, addresses, basis)
}

/** Every part of every page, in every language. */
export function benchPageSize(): boolean {
  const open = projection(largeEvent('swiss', { players: 2_000, rounds: 9 }))
  for (const address of ['', '/by-name', '/standings', '/crosstable', '/players']) {
    const sizes = sizesOf(open, address)
    console.log(
      `  2,000 players, ${address || 'pairings'}: ${sizes.length} parts, ${Math.round(Math.max(...sizes) / 1000)} KB at most`,
    )
  }
  const explained = ['swiss', 'keizer'].map(explanationsHold)
  const atTheLimits = PAIRING_SYSTEMS.flatMap((system) =>
    eventsAtTheLimits(system).map(([name, make]) => {
      const event = projection(make())
      return holds(`${system} with ${name}`, event, addressOfEachPage(event))
    }),
  )
  return [...explained, ...atTheLimits].every(Boolean)
}
