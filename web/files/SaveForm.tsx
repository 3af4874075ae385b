import { useNavigate } from '@solidjs/router'
import { createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { uiText } from '#locales/ui'
import type { Outcome } from '../../core/outcome'
import { type ApiError, describeFailure } from '../../schema/problems'
import { Button, LinkButton, Notice, useLanguage, useText } from '../ui'

export type Saving = Promise<Outcome<{ id: string }, ApiError>>

interface SaveFormProps extends ParentProps {
  action: string
  onSave: () => Saving
  /** Where to go once it is saved. */
  pathOf: (id: string) => string
}

/** The card with which an import is saved. */
export function SaveForm(props: SaveFormProps): JSX.Element {
  const t = useText(filesText)
  const ui = useText(uiText)
  const language = useLanguage()
  const navigate = useNavigate()
  const [busy, setBusy] = createSignal(false)
  const [refusal, setRefusal] = createSignal('')

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    setBusy(true)
    const answer = await props.onSave()
    setBusy(false)
    if (answer.ok) navigate(props.pathOf(answer.value.id))
    else setRefusal(answer.error.message ?? describeFailure(answer.error, language()))
  }

  return (
    <form class="card stack" onSubmit={save}>
      {props.children}
      <Show when={refusal()}>
        <Notice tone="danger">{refusal()}</Notice>
      </Show>
      <div class="row">
        <Button type="submit" variant="primary" busy={busy()}>
          {props.action}
        </Button>
        <LinkButton href="/">{ui().cancel}</LinkButton>
        <span class="muted small">{t().importing.nothingSaved}</span>
      </div>
    </form>
  )
}
