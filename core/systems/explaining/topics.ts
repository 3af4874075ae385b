import type { PastColour } from './past-colours'

export const HANDBOOK = 'https://handbook.fide.com/'

/** A rule of FIDE's Handbook that a sentence rests on. */
export interface Citation {
  /** Such as `C.04.3 2.1.1 [C1]`. */
  readonly article: string
  /** What it says, in plain words. */
  readonly statement: string
  readonly url: string
}

/** A sentence or two of an explanation. */
export interface Reason {
  readonly text: string
  readonly rule?: Citation
}

/** One thing that a player wonders about. Its first reason is the short answer. */
export interface Topic {
  readonly kind: 'opponent' | 'colour' | 'float' | 'bye'
  readonly reasons: readonly Reason[]
  /** Figures and steps, for whoever wants to check the reasons. */
  readonly details?: readonly Reason[]
  /** The colours of the two players so far. */
  readonly histories?: readonly { readonly name: string; readonly colours: readonly PastColour[] }[]
}

/** A topic before it is put into words. */
export interface Story<Fact> {
  readonly kind: Topic['kind']
  readonly facts: readonly Fact[]
}
