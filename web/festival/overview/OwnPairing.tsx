import { type Accessor, createSignal, type JSX, onCleanup, Show, untrack } from 'solid-js'
import { InSection, type LiveSection } from '../../api'
import { createDesk } from '../../pairings/desk/create-desk'
import type { DeskExtension } from '../../pairings/desk/extension'

interface Turn {
  readonly section: LiveSection
  readonly round: number
  end(): void
}

function Questions(props: { turn: Turn; extensions: readonly DeskExtension[] }): JSX.Element {
  const { round, end } = untrack(() => props.turn)
  const desk = createDesk(
    () => round,
    () => props.extensions,
  )
  const action = untrack(() => desk.extensions.map((extension) => extension.pairAction?.(desk)).findLast(Boolean))
  onCleanup(end)
  if (action && 'run' in action) void Promise.resolve(action.run()).finally(end)
  return <>{action && 'Dialog' in action && <action.Dialog desk={desk} onClose={end} />}</>
}

/**
 * For a system that pairs through a dialog of its own, as a round robin does to choose its starting numbers. The
 * function resolves once that has closed.
 */
export function createOwnPairing(
  extensions: Accessor<readonly DeskExtension[]>,
): [(section: LiveSection, round: number) => Promise<void>, () => JSX.Element] {
  const [turn, setTurn] = createSignal<Turn>()
  let isMounted = true
  onCleanup(() => (isMounted = false))
  async function ask(section: LiveSection, round: number): Promise<void> {
    if (isMounted) await new Promise<void>((end) => setTurn({ section, round, end }))
    setTurn()
  }
  const Host = (): JSX.Element => (
    <Show when={turn()} keyed>
      {(present) => (
        <InSection section={present.section}>
          <Questions turn={present} extensions={extensions()} />
        </InSection>
      )}
    </Show>
  )
  return [ask, Host]
}
