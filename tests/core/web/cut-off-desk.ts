import { event } from '../support'
import { Desk, FATES, pass } from './desk'
import { StandInServer } from './stand-in-server'

export async function cutOffDesk({ tournament = event({ players: 4 }), ...options } = {}) {
  const server = new StandInServer(tournament)
  const desk = new Desk(server, options)
  const tab = desk.openTab()
  await pass(100)
  desk.fate = () => FATES.cut
  return { server, desk, tab }
}

export async function reconnect(desk, fate = FATES.sound, milliseconds = 60_000) {
  desk.fate = () => fate
  for (const tab of desk.tabs) tab.hurry()
  await pass(milliseconds)
}
