import { type Accessor, createContext, useContext } from 'solid-js'
import type { PlayerId } from '../../../../core/model'
import type { SwissHindsight } from '../../../../core/systems/dutch/explain/hindsight'
import type { Study } from '../../../../core/systems/dutch/explain/study'
import type { Voice } from '../../../../core/systems/explaining/voice'
import type { BoardNumbers } from '../../../explain/parts'
import type { Answers } from './answers'

/** What every part of one field's explanation needs. */
export interface FieldView {
  readonly study: Study
  readonly voice: Accessor<Voice>
  readonly numberOf: BoardNumbers
  /** Whether a player has the bye on the sheet, which a hand edit may have changed. */
  readonly hasBye: (id: PlayerId) => boolean
  readonly hindsight: Accessor<SwissHindsight>
  readonly answers: Answers
  /** The boards were not paired by the engine. */
  readonly afterwards: boolean
  /** The boards are those that the rules give, so the rules' reasons are theirs. */
  readonly followsRules: boolean
}

export const FieldContext = createContext<FieldView>()

export function useField(): FieldView {
  const view = useContext(FieldContext)
  if (!view) throw new Error('This part belongs in the explanation of a Swiss field')
  return view
}

export const equalsAnchor = ({ field }: Study, score: number): string => `equals-${field.category ?? 'all'}-${score}`
