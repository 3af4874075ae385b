import { createMemo } from 'solid-js'
import { roundStateOf } from '../../../core/commands/pairing/round-state'
import { roundOf } from '../../../core/tournament/update'
import { useTournament } from '../../api'
import { applicable } from '../../frame/features'
import { workingRole } from '../../frame/rights'
import type { Desk, DeskExtension } from './extension'

export function createDesk(inView: () => number, offered: () => readonly DeskExtension[]): Desk {
  const live = useTournament()
  const number = createMemo(inView)
  const round = createMemo(() => roundOf(live.tournament(), number()))
  const state = createMemo(() => roundStateOf(live.tournament(), number()))
  const extensions = createMemo(() => applicable(offered(), live))
  return {
    id: live.id,
    get tournament() {
      return live.tournament()
    },
    get role() {
      return workingRole(live)
    },
    get isArchived() {
      return live.isArchived()
    },
    get number() {
      return number()
    },
    get round() {
      return round()
    },
    get state() {
      return state()
    },
    get extensions() {
      return extensions()
    },
  }
}
