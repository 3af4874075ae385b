import { movesText } from '#locales/moves'
import { MAX_MOVED } from '../../core/model/limits'
import { listOf, nameList } from '../../core/text/lists'
import { type Answer, newKey, request } from '../api'
import { onceSettled } from '../api/once-settled'
import { type SendOptions, toast, useLanguage, useText, withConfirmation } from '../ui'
import type { Trip } from './plan'

/** The waiting changes of both sections go first. Each try has a new key, since a repeat is harmless. */
function sendTrip(festival: string, { from, to, entrants }: Trip, confirm: string[]): Promise<Answer<unknown>> {
  const players = entrants.flatMap((entrant) => ('roster' in entrant ? [] : entrant.id))
  const teams = entrants.flatMap((entrant) => ('roster' in entrant ? entrant.id : []))
  const body = { from: from.id, to: to.id, players, teams, confirm }
  const move = () => request('POST', '/festivals/{id}/moves', { params: { id: festival }, body, key: newKey() })
  return onceSettled(from, () => onceSettled(to, move))
}

const inParts = (trip: Trip): Trip[] =>
  Array.from({ length: Math.ceil(trip.entrants.length / MAX_MOVED) }, (_, at) => ({
    ...trip,
    entrants: trip.entrants.slice(at * MAX_MOVED, (at + 1) * MAX_MOVED),
  }))

/** Stops at the first refusal. Those who have moved by then show in their new sections. */
export async function sendTrips(
  festival: string,
  trips: readonly Trip[],
  options?: SendOptions,
): Promise<{ ok: boolean }> {
  const [t, language] = [useText(movesText), useLanguage()]
  for (const trip of trips.flatMap(inParts)) {
    const moved = await withConfirmation((confirm) => sendTrip(festival, trip, confirm), {
      ...options,
      action: t().move,
    })
    if (!moved.ok) return moved
    await Promise.all([trip.from.refresh(), trip.to.refresh()])
  }
  const names = trips.flatMap(({ entrants }) => entrants.map(({ name }) => name))
  const labels = [...new Set(trips.map(({ to }) => to.label()))]
  toast(t().moved({ names: nameList(names, names.length, 3), labels: listOf(language(), labels) }))
  return { ok: true }
}
