import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { handEditsText } from '#locales/hand-edits'
import { uiText } from '#locales/ui'
import { type EditPreview, previewEdit } from '../../../core/commands/hand-edits/edit-round'
import type { Edit } from '../../../core/commands/hand-edits/edits'
import { namedExcerpt } from '../../../core/commands/hand-edits/names'
import type { Round, Tournament } from '../../../core/model'
import { describeRefusal } from '../../../core/text/refusals'
import { describeWarning } from '../../../core/text/warnings'
import { Checkbox, FormDialog, Notice, TextField, useCommand, useLanguage, useText } from '../../ui'
import { BackFromAway } from './BackFromAway'
import { EditOptions } from './EditOptions'
import { ExcerptDrawing } from './Excerpt'

/** An edit, with the round as it was on screen. The dialog does not follow later changes: the server refuses those. */
export interface Proposal {
  readonly tournament: Tournament
  readonly round: Round
  readonly edit: Edit
}

export function EditDialog(props: { proposal: Proposal; onClose: () => void }): JSX.Element {
  const [t, ui, language] = [useText(handEditsText), useText(uiText), useLanguage()]
  const send = useCommand()
  const { tournament, round, edit: proposed } = untrack(() => props.proposal)
  const [edit, setEdit] = createSignal(proposed)
  const [form, setForm] = createStore({ reason: '', ticked: {} as Record<string, boolean> })

  const outcome = createMemo(() => previewEdit(tournament, round, edit()))
  const preview = (): EditPreview | undefined => {
    const found = outcome()
    return found.ok ? found.value : undefined
  }
  const refusal = (): string | undefined => {
    const found = outcome()
    return found.ok ? undefined : describeRefusal(found.error, language())
  }
  const ticks = (): string[] => preview()?.warnings.map((warning) => describeWarning(warning, language())) ?? []
  const ready = (): boolean => outcome().ok && ticks().every((tick) => form.ticked[tick])

  /** The dialog closes after a refusal too, since the boards that it shows are then out of date. */
  async function apply(): Promise<{ ok: boolean }> {
    const seen = preview()
    if (!seen || !ready()) return { ok: false }
    const confirm = [...new Set(seen.warnings.map(({ code }) => code))]
    const command = { round: round.number, edit: edit(), expect: seen.before, reason: form.reason, confirm }
    await send({ type: 'edit-round', ...command })
    return { ok: true }
  }

  return (
    <FormDialog
      title={t().titles[edit().kind]}
      description={edit().kind === 'reseat' ? t().repairExplained : undefined}
      size="wide"
      onClose={props.onClose}
      onSubmit={apply}
      action={t().apply}
      incomplete={!ready()}
    >
      <EditOptions tournament={tournament} edit={edit()} onChange={setEdit} />
      <Show when={preview()} fallback={<Notice tone="danger">{refusal()}</Notice>}>
        {(seen) => (
          <div class="drawings">
            <ExcerptDrawing title={t().before} excerpt={namedExcerpt(tournament, seen().before)} />
            <ExcerptDrawing title={t().after} excerpt={namedExcerpt(tournament, seen().after)} />
          </div>
        )}
      </Show>
      <BackFromAway back={preview()?.back ?? []} />
      <Show when={ticks().length > 0}>
        <Notice tone="warning" title={t().tickToAccept}>
          <For each={ticks()}>
            {(tick) => (
              <Checkbox
                label={tick}
                checked={form.ticked[tick] ?? false}
                onChange={(ticked) => setForm('ticked', tick, ticked)}
              />
            )}
          </For>
        </Notice>
      </Show>
      <TextField label={ui().reason} maxLength={200} value={form.reason} onChange={(reason) => setForm({ reason })} />
    </FormDialog>
  )
}
