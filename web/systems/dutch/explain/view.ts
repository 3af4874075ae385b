import { type Accessor, createContext, useContext } from 'solid-js'
import type { PlayerId } from '../../../../core/model'
import type { DutchHindsight } from '../../../../core/systems/dutch/explain/hindsight'
import type { Study } from '../../../../core/systems/dutch/explain/study'
import type { DutchVoice } from '../../../../core/systems/dutch/explain/voice'
import type { BoardNumbers } from '../../../explain/parts'
import type { Answers } from './answers'

/** What every part of one field's explanation needs. */
export interface DutchFieldView {
  readonly study: Study
  readonly voice: Accessor<DutchVoice>
  readonly numberOf: BoardNumbers
  /** Whether a player has the bye on the sheet, which a hand edit may have changed. */
  readonly hasBye: (id: PlayerId) => boolean
  readonly hindsight: Accessor<DutchHindsight>
  readonly answers: Answers
  /** The boards were not paired by the engine. */
  readonly afterwards: boolean
  /** The boards are those that the rules give, so the rules' reasons are theirs. */
  readonly followsRules: boolean
}

export const FieldViewContext = createContext<DutchFieldView>()

export function useFieldView(): DutchFieldView {
  const view = useContext(FieldViewContext)
  if (!view) throw new Error('This part belongs in the explanation of a Swiss field')
  return view
}
