import type { PlayerId } from '../../../model'
import type { PublicExplainer } from '../../explaining/explainer'
import { handEditNotes } from '../../explaining/notes'
import type { Story } from '../../explaining/topics'
import { isKeizerField, type KeizerField } from './field'
import { type KeizerHindsight, keizerHindsight, keizerNotes } from './hindsight'
import { type KeizerFact, keizerStories } from './stories'
import { keizerTopics } from './wording'

interface PublicKeizerField extends KeizerField {
  /** The field was paired with rules of the organiser, which the input leaves out. */
  readonly withheld: boolean
  readonly hindsight: KeizerHindsight
}

/** The facts that a player's public page tells. */
export const publicKeizerStories = (
  field: PublicKeizerField,
  player: PlayerId,
  reseated: readonly PlayerId[],
): Story<KeizerFact>[] =>
  keizerStories(field, player, { withheld: field.withheld, newcomers: field.hindsight.newcomers, reseated })

export const keizerExplainer: PublicExplainer<KeizerField, PublicKeizerField> = {
  isReadable: isKeizerField,
  reveals: ['results', 'standings'],
  publicField(field, published) {
    const { round, rematchGap, players, apart } = field.input
    return {
      category: field.category,
      input: { round, rematchGap, players, apart: [] },
      answer: field.answer,
      withheld: apart.length > 0,
      hindsight: keizerHindsight(published, field),
    }
  },
  topics(field, voice, { player, reseated }) {
    const stories = publicKeizerStories(field, player, reseated)
    const notes = [...keizerNotes(field, field.hindsight, player, stories), ...handEditNotes(field.answer, reseated)]
    return keizerTopics(voice, stories, notes)
  },
}
