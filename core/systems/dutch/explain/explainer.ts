import { rememberedPer } from '../../../maps'
import type { PlayerId, Round, Tournament } from '../../../model'
import type { PublicExplainer } from '../../explaining/explainer'
import { categoryNotes, handEditNotes } from '../../explaining/notes'
import type { Story } from '../../explaining/topics'
import type { DutchInput } from '../engine/input'
import type { DutchFact } from './facts'
import { type DutchField, dutchFieldReader, hasOwnRules } from './field'
import { type DutchHindsight, dutchHindsight, dutchNotes } from './hindsight'
import { withoutReplacedBoards } from './reseated'
import { dutchStories } from './stories'
import { Study } from './study'
import { dutchVoice } from './voice'
import { dutchTopics } from './wording'

interface PublicDutchField extends DutchField {
  /** The field was paired with rules of the organiser, which the input leaves out. */
  readonly withheld: boolean
  readonly hindsight: DutchHindsight
}

function publicField(field: DutchField, published: Tournament, round: Round): PublicDutchField {
  const { category, input, answer } = field
  const { topscorersAbove, initialColour, ids, places, scores, histories, floats, opponents } = input
  const virtual = ids.flatMap((id) => (input.virtualPoints[id] ? [[id, input.virtualPoints[id]] as const] : []))
  const shown: DutchInput = {
    round: input.round,
    topscorersAbove,
    initialColour,
    ids,
    places,
    scores,
    histories,
    floats,
    opponents,
    pairingNumbers: places,
    virtualPoints: Object.fromEntries(virtual),
    apart: [],
    byeWishes: {},
  }
  const hindsight = dutchHindsight(published, round, field)
  return { category, input: shown, answer, withheld: hasOwnRules(input), hindsight }
}

const studyOf = rememberedPer((field: DutchField): Study => new Study(field))

/** The facts that a player's public page tells. */
export function publicDutchStories(
  field: PublicDutchField,
  player: PlayerId,
  reseated: readonly PlayerId[],
): Story<DutchFact>[] {
  const stories = dutchStories(studyOf(field), player, { withheld: field.withheld, absent: field.hindsight.absent })
  return withoutReplacedBoards(stories, reseated)
}

export const dutchExplainer: PublicExplainer<DutchField, PublicDutchField> = {
  ...dutchFieldReader,
  reveals: ['results'],
  publicField,
  topics(field, voice, { event, player, reseated }) {
    const study = studyOf(field)
    const stories = publicDutchStories(field, player, reseated)
    return dutchTopics(study, dutchVoice(voice, field.input), player, stories, [
      ...categoryNotes(event, field.category),
      ...dutchNotes(study, field.hindsight, player, stories),
      ...handEditNotes(field.answer, reseated),
    ])
  },
}
