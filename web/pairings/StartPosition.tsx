import { Index, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { firstRank } from '../../core/chess960'
import { useText } from '../ui'

/** Solid shapes for both sides, which the stylesheet colours. The selector keeps a pawn from becoming an emoji. */
const PIECES: Record<string, string> = { K: '♚', Q: '♛', R: '♜', B: '♝', N: '♞', P: '♟\uFE0E' }

const squaresOf = (rank: string): string[] => [...`${rank}${'P'.repeat(8)}${' '.repeat(32)}${'P'.repeat(8)}${rank}`]

export function StartPosition(props: { position: number | null }): JSX.Element {
  const t = useText(pairingsText)
  return (
    <Show when={props.position !== null && firstRank(props.position)}>
      {(rank) => (
        <figure class="start-position card row">
          <div class="diagram" aria-hidden="true">
            <Index each={squaresOf(rank())}>
              {(piece, square) => (
                <span data-dark={(square + (square >> 3)) % 2 === 1} data-black={square < 16}>
                  {PIECES[piece()]}
                </span>
              )}
            </Index>
          </div>
          <figcaption>
            <h3>{t().position({ position: props.position ?? 0 })}</h3>
            <code>{rank()}</code>
          </figcaption>
        </figure>
      )}
    </Show>
  )
}
