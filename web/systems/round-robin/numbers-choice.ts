import { type Accessor, createMemo } from 'solid-js'
import { createStore } from 'solid-js/store'
import type { CommandInput } from '../../../core/commands'
import type { Player, PlayerId, Tournament } from '../../../core/model'
import {
  givesPresentNumbers,
  methodInUse,
  NUMBERING_METHODS,
  type NumberingMethod,
  orderBy,
} from '../../../core/systems/round-robin/starting-numbers'

/** The arbiter's choice of starting numbers while the dialog is open. */
export interface NumbersChoice {
  readonly state: { readonly method: NumberingMethod; readonly seed: number | null }
  methods(): NumberingMethod[]
  /** The players as the preview lists them. */
  rows(): readonly Player[]
  numberBy(method: NumberingMethod, player: Player): number | null
  /** The methods that give the same order as the present numbers. */
  presentEquals(): ('rating' | 'entry')[]
  freeNumbers(): number[]
  choose(method: NumberingMethod): void
  draw(): void
  type(player: PlayerId, number: number | null): void
  /** Undefined until the choice gives every player a number. */
  command(): CommandInput | undefined
}

export function createNumbersChoice(tournament: Accessor<Tournament>, nextSeed: Accessor<number>): NumbersChoice {
  const [state, setState] = createStore({
    method: methodInUse(tournament()),
    seed: null as number | null,
    typed: {} as Partial<Record<PlayerId, number | null>>,
  })
  const orders = createMemo(() => ({
    rating: orderBy(tournament(), 'rating'),
    entry: orderBy(tournament(), 'entry'),
    present: orderBy(tournament(), 'present'),
    lot: state.seed === null ? [] : orderBy(tournament(), 'lot', state.seed),
  }))
  const typedFor = ({ id }: Player): number | null => state.typed[id] ?? null

  function freeNumbers(): number[] {
    const given = new Set(tournament().players.map(typedFor))
    return tournament().players.flatMap((_, index) => (given.has(index + 1) ? [] : index + 1))
  }

  function chosenOrder(): readonly Player[] {
    if (state.method !== 'hand') return orders()[state.method]
    if (freeNumbers().length > 0) return []
    return tournament().players.toSorted((one, other) => (typedFor(one) ?? 0) - (typedFor(other) ?? 0))
  }

  return {
    state,
    freeNumbers,
    methods: () => NUMBERING_METHODS.filter((method) => method !== 'present' || tournament().numbering),
    rows: () => (state.method === 'hand' || chosenOrder().length === 0 ? orders().present : chosenOrder()),
    numberBy: (method, player) => (method === 'hand' ? typedFor(player) : orders()[method].indexOf(player) + 1 || null),
    presentEquals: () => (['rating', 'entry'] as const).filter((method) => givesPresentNumbers(tournament(), method)),
    choose(method) {
      const untouched = method === 'hand' && Object.keys(state.typed).length === 0
      if (untouched) setState('typed', Object.fromEntries(orders().present.map(({ id }, index) => [id, index + 1])))
      setState({ method })
    },
    draw: () => setState({ method: 'lot', seed: nextSeed() }),
    type: (player, number) => setState('typed', player, number),
    command() {
      const order = chosenOrder().map(({ id }) => id)
      if (order.length === 0) return undefined
      return { type: 'set-starting-numbers', method: state.method, order }
    },
  }
}
