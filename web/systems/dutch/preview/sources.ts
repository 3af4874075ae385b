import type { PlayerId, Tournament } from '../../../../core/model'
import { fail, ok } from '../../../../core/outcome'
import { basisOf, stampOf } from '../../../../core/systems/dutch/preview/basis'
import type { Preview } from '../../../../core/systems/dutch/preview/classify'
import type { PlayerTable } from '../../../../core/systems/dutch/preview/fates'
import { positionOf } from '../../../../core/systems/dutch/preview/position'
import { gamesAt, questionOf } from '../../../../core/systems/dutch/preview/question'
import { combinationCount } from '../../../../core/systems/dutch/preview/results'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { type LiveTournament, request } from '../../../api'
import { serverFirst } from '../../../api/server-first'
import type { Watching } from '../../../background/slices'
import { thread } from '../../../background/thread'
import { completePreview } from './requests'
import { workOutPreview } from './work'

/** A preview comes from the server or from this browser, and says the same either way. */

export interface Finished extends PreviewState {
  readonly preview: Preview
  /** What it is about. */
  readonly tournament: Tournament
}

const previews = thread(
  () => new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' }),
  workOutPreview,
)

export const preparePreviews = previews.prepare

/** The position that this browser has paired in full. It need not wait for the server to do the same. */
let pairedHere: string | undefined

const isPairedHere = (tournament: Tournament): boolean => pairedHere === basisOf(tournament).position

async function runHere(tournament: Tournament, watching: Watching, player?: PlayerId): ReturnType<typeof previews.run> {
  const { position: key, results } = basisOf(tournament)
  const task = { key, results, position: positionOf(tournament), question: questionOf(tournament), player }
  const answer = await previews.run(task, watching)
  if (answer) pairedHere = key
  return answer
}

/**
 * Gives undefined if `signal` has stopped it. An answer of the server about anything but `tournament` is never used.
 */
export function previewOf(
  live: LiveTournament,
  tournament: Tournament,
  signal: AbortSignal,
  onProgress: (state: PreviewState) => void,
): Promise<Finished | undefined> {
  const { round, games } = questionOf(tournament)
  const [stamp, total] = [stampOf(basisOf(tournament)), combinationCount(games.length)]
  let latest: PreviewState = { round, stamp, games, unforeseen: [], done: 0, total, working: true, preview: null }

  /** Both may be at work, and the one that is further shows. */
  function progress(state: PreviewState): void {
    if (state.stamp === stamp && state.done >= latest.done) onProgress((latest = state))
  }

  async function here(over: AbortSignal): Promise<Finished | undefined> {
    const answer = await runHere(tournament, { signal: over, onParts: (done) => progress({ ...latest, done }) })
    if (!answer) return undefined
    const unforeseen = latest.unforeseen.length > 0 ? latest.unforeseen : gamesAt(tournament, answer.unforeseen)
    return { ...latest, unforeseen, done: total, working: false, preview: answer.preview, tournament }
  }

  if (isPairedHere(tournament)) return here(signal)
  return serverFirst<Finished>(live, signal, {
    here,
    async server(over, onAlive) {
      const answer = await completePreview(live, over, (state) => {
        if (state.stamp === stamp) onAlive()
        progress(state)
      })
      if (!answer.ok) return answer
      const { preview } = answer.value
      const isAsAsked = preview && answer.value.stamp === stamp
      return isAsAsked ? ok({ ...answer.value, preview, tournament }) : fail({ code: 'preview-outdated' })
    },
  })
}

/** How a player's opponent and colour follow from the open games. */
export function casesOf(
  live: LiveTournament,
  { tournament, stamp }: Finished,
  player: PlayerId,
  signal: AbortSignal,
): Promise<PlayerTable | null | undefined> {
  const here = async (over: AbortSignal): Promise<PlayerTable | null | undefined> =>
    (await runHere(tournament, { signal: over }, player))?.table
  if (isPairedHere(tournament)) return here(signal)
  const asked = { params: { id: live.id, item: player }, query: { stamp } }
  return serverFirst<PlayerTable | null>(live, signal, {
    here,
    server: (over) => request('GET', '/tournaments/{id}/preview/players/{item}', { ...asked, signal: over }),
  })
}
