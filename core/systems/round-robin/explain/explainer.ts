import { playerId } from '../../../model/fields'
import { type BergerField, bergerFieldCheck } from '../../berger/stored-table'
import type { PublicExplainer } from '../../explaining/explainer'
import { roundRobinTopics } from './wording'

/** The table depends on no result and no rule of the organiser, so all of it may be public. */
export const roundRobinExplainer: PublicExplainer<BergerField, BergerField> = {
  isReadable: bergerFieldCheck(playerId),
  reveals: [],
  publicField: (field) => field,
  topics: (field, voice, { round, player }) => roundRobinTopics(field, voice, round, player),
}
