import { type Accessor, createMemo, mapArray } from 'solid-js'
import { inLanguage } from '../../core/public/in-language'
import type { PublicRound } from '../../core/public/model'
import { currentRound } from '../../core/public/progress'
import { hallProjection } from '../../core/public/projection'
import type { LiveTournament } from '../api'
import { dotted } from '../public/wording'
import { useLanguage } from '../ui'
import { listsOf } from './lists'
import { type Room, type Screen, screensOf } from './screens'

/** A section of a festival, or a tournament by itself, which has no label. */
export type HallSection = LiveTournament & { readonly label?: Accessor<string> }

export interface LaidOut {
  readonly section: HallSection
  readonly round: Accessor<PublicRound | undefined>
  readonly hasLists: Accessor<boolean>
  readonly screens: Accessor<readonly Screen[]>
}

/** Each section is laid out by itself, so that a result in one leaves the screens of the others alone. */
export function createLayouts(
  sections: Accessor<readonly HallSection[]>,
  room: Accessor<Room | undefined>,
): Accessor<LaidOut[]> {
  const language = useLanguage()
  function layOut(section: HallSection): LaidOut {
    const event = createMemo(() => inLanguage(hallProjection(section.tournament()), language()))
    const lists = createMemo(() =>
      listsOf(event(), language()).map((list) => ({ ...list, title: dotted(section.label?.(), list.title) })),
    )
    const screens = createMemo(() => {
      const known = room()
      return known ? lists().flatMap((list) => screensOf(list, known)) : []
    })
    return { section, round: () => currentRound(event()), hasLists: () => lists().length > 0, screens }
  }
  return createMemo(mapArray(sections, layOut))
}
