import type { Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { basisOf } from '../../core/systems/dutch/preview/basis'
import { pairCombinations } from '../../core/systems/dutch/preview/enumerate'
import { type Position, positionOf } from '../../core/systems/dutch/preview/position'
import { isOfUse } from '../../core/systems/dutch/preview/recall'
import type { Work } from '../../core/work'
import type { Failure } from '../../schema/problems'
import type { JobDefinition } from '../object/job-definition'
import { joinParts, pack } from './packing'
import { type KeyedSlice, saveSlice } from './store'

/** The position travels as one string, which costs the object far less over RPC than thousands of small lists. */
interface SliceInput {
  readonly position: string
  readonly slice: KeyedSlice
}

export const keyOf = (tournament: Tournament): string => `${dutchEngine.version} ${basisOf(tournament).position}`

/** Whether the slice is for the present position, and holds combinations of results that can still happen. */
export const isCurrent = (slice: KeyedSlice, tournament: Tournament): boolean =>
  slice.key === keyOf(tournament) && isOfUse(slice, basisOf(tournament).results)

export const inputOf = (tournament: Tournament, slice: KeyedSlice): SliceInput => ({
  position: JSON.stringify(positionOf(tournament)),
  slice,
})

export const OUTDATED: Failure = { code: 'preview-outdated' }

/**
 * Pairs the next round for one slice of the open games' possible results. Its input holds the results as they were when
 * it began, so a result that is entered meanwhile does not outdate it.
 */
export const previewJob: JobDefinition<SliceInput, string> = {
  queue: (env) => env.ANALYSIS_QUEUE,
  prepare(tournament, { request }, store) {
    const slice = request as KeyedSlice
    if (!isCurrent(slice, tournament)) return fail(OUTDATED)
    return ok({
      input: inputOf(tournament, slice),
      conclude: (parts) => ok({ alongside: [saveSlice(store, slice, joinParts(parts))] }),
    })
  },
  parts: ({ position, slice }) =>
    pairCombinations(JSON.parse(position) as Position, slice).map(function* (part): Work<string> {
      return pack(yield* part)
    }),
  outdated: () => OUTDATED,
}
