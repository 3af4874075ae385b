import { createMemo, Index, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { listOf } from '../../../core/text/lists'
import { Button, Notice, useLanguage, useText } from '../../ui'
import type { Difference, SharedDraft } from './shared-draft'

export interface Wording<Facts> {
  nameOf: (name: keyof Facts) => string
  /** Gives nothing for a value that is empty. */
  show: (value: Facts[keyof Facts], name: keyof Facts) => JSX.Element
}

interface DraftProps<Facts> extends Wording<Facts> {
  draft: SharedDraft<Facts>
}

function Variants<Facts>(props: DraftProps<Facts> & { of: readonly Difference<Facts>[] }): JSX.Element {
  const [t, language] = [useText(festivalText), useLanguage()]
  return (
    <Index each={props.of}>
      {(difference) => (
        <div role="group" aria-label={props.nameOf(difference().name)}>
          <strong class="small">{props.nameOf(difference().name)}</strong>
          <Index each={difference().variants}>
            {(variant) => (
              <div class="shared-variant small">
                <span>
                  {listOf(
                    language(),
                    variant().sections.map(({ label }) => label()),
                  )}
                  : {props.show(variant().value, difference().name) || <em>{t().empty}</em>}
                </span>
                <Button size="small" onClick={() => props.draft.impose(difference().name, variant().value)}>
                  {t().useForAll}
                </Button>
              </div>
            )}
          </Index>
        </div>
      )}
    </Index>
  )
}

/** More than these would push the fields out of view. */
const MOST_UNFOLDED = 2

export function Differences<Facts>(props: DraftProps<Facts>): JSX.Element {
  const t = useText(festivalText)
  const differences = createMemo(() => props.draft.differences())
  return (
    <Show when={differences().length > 0}>
      <details class="fold shared-differences" open={untrack(differences).length <= MOST_UNFOLDED}>
        <summary>{t().differ({ count: differences().length })}</summary>
        <p class="muted small">{t().differHelp}</p>
        <Variants {...props} of={differences()} />
      </details>
    </Show>
  )
}

/** A field shows what was typed in it, so a colleague's value has to be shown here before it is overruled. */
export function Overtaken<Facts>(props: DraftProps<Facts>): JSX.Element {
  const t = useText(festivalText)
  return (
    <Show when={props.draft.overtaken().length > 0}>
      <Notice tone="warning" title={t().overtaken}>
        <Variants {...props} of={props.draft.overtaken()} />
      </Notice>
    </Show>
  )
}
