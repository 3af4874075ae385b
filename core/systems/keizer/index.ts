import { rankEveryone } from '../../standings/by-points'
import { playersToPair } from '../../tournament/attendance'
import { rulesInRound } from '../../tournament/restrictions'
import type { System } from '../contract/system'
import { plainFields } from '../players/fields'
import { outlookOfPlayers } from '../players/outlook'
import { emptyRoundOfPlayers, pairPlayers } from '../players/pair'
import type { PlayerRules } from '../players/rules'
import { keizerEngine } from './engine'
import { rankOnLadder } from './ladder/ranking'
import { keizerTraits } from './traits'

const rules: PlayerRules = {
  traits: keizerTraits,
  engine: keizerEngine,
  fieldsFor(tournament, round) {
    const apart = rulesInRound(tournament, round)
    return plainFields(tournament, round, playersToPair(tournament, round)).map((field) => ({ ...field, apart }))
  },
}

export const keizer: System = {
  pair: (tournament, context, choices) => pairPlayers(rules, tournament, context, choices),
  engine: keizerEngine,
  emptyRound: (tournament) => emptyRoundOfPlayers(rules, tournament),
  outlook: (tournament) => outlookOfPlayers(rules, tournament),
  // A ladder has no absolute rules: it repeats a game when it must.
  breaches: () => [],
  ranking: (tournament, { afterRound }) => rankOnLadder(rankEveryone(tournament, keizerTraits, afterRound), tournament),
  trf: { code: () => 'CUSTOM_SWISS' },
}
