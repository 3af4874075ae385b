import type { Organiser } from '../organiser'
import { idOf } from './club-support'

/** A command as it waits at a desk. */
export const given = (command: object, more = {}) => ({
  key: crypto.randomUUID(),
  at: new Date().toISOString(),
  command,
  ...more,
})

/** Gives a function that sends the request. */
export async function syncRequest(sender: Organiser, id: string, commands: object[], more = {}) {
  const body = { account: await idOf(sender), commands, ...more }
  return () => sender.request('POST', `/tournaments/${id}/sync`, body)
}

export const sync = async (sender: Organiser, id: string, commands: object[], more = {}) =>
  sender.post(`/tournaments/${id}/sync`, { account: await idOf(sender), commands, ...more })
