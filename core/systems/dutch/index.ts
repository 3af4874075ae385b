import { rankByPoints } from '../../standings/by-points'
import { refuse } from '../../tournament/decision'
import type { System } from '../contract/system'
import { outlookOfPlayers } from '../players/outlook'
import { emptyRoundOfPlayers, pairPlayers } from '../players/pair'
import type { PlayerRules } from '../players/rules'
import { swissBreaches } from '../swiss/basic-rules'
import { bakuSuffix } from '../swiss/virtual-points'
import { plainerFields } from './departures'
import { dutchEngine } from './engine'
import { colourRecord } from './engine/colours'
import { fieldsAsPaired, fieldsFor } from './engine/fields'
import { dutchJudge } from './judge'
import { settleNumbers } from './out-of-place'
import { doubtsAbout } from './preview/basis'
import { whyInputIsUnsound } from './sound-input'
import { dutchTraits } from './traits'

const rules: PlayerRules = { traits: dutchTraits, engine: dutchEngine, fieldsFor, plainerFields }

export const dutch: System = {
  prepare(tournament, choices) {
    const unsound = whyInputIsUnsound(tournament)
    return unsound ? refuse(unsound) : settleNumbers(tournament, choices)
  },
  pair: (tournament, context, choices) => pairPlayers(rules, tournament, context, choices),
  engine: dutchEngine,
  emptyRound: (tournament) => emptyRoundOfPlayers(rules, tournament),
  outlook: (tournament) => outlookOfPlayers(rules, tournament),
  breaches: swissBreaches,
  judge: dutchJudge,
  preview: { doubtsAbout },
  ranking: (tournament, scope) => rankByPoints(tournament, dutchTraits, scope),
  dueColour({ settings }, colours) {
    // In match format everyone gets both colours.
    if (settings.matchFormat) return null
    return colourRecord(colours.map((colour) => colour[0]).join('')).preference?.colour ?? null
  },
  trf: {
    // Plain `FIDE_DUTCH` is the one name of the current edition that every engine accepts.
    code(tournament) {
      const { matchFormat, pairByCategory } = tournament.settings
      return matchFormat || pairByCategory ? 'CUSTOM_SWISS' : `FIDE_DUTCH${bakuSuffix(tournament)}`
    },
    rules: {
      chapter: 'C.04.3',
      pairAgain(tournament, round) {
        const [field] = fieldsAsPaired(tournament, round)
        return field && dutchEngine.pair(dutchEngine.input(tournament, field))
      },
    },
  },
}
