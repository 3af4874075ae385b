import Plus from 'lucide-solid/icons/plus'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { createKeys, request, useFestival } from '../../api'
import { hasFestivalRole } from '../../frame/rights'
import { Button, FormDialog, type SendOptions, useText, withConfirmation } from '../../ui'
import { FirstDayField, SectionFields } from './SectionFields'
import { createSectionList } from './section-list'

function AddSectionsDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(festivalText)
  const { id, festival, sections, reload } = useFestival()
  const list = untrack(() =>
    createSectionList({
      rows: [{}],
      festivalName: () => festival().name,
      taken: festival().sections.map(({ label }) => label),
      format: sections().at(-1)?.tournament().settings,
    }),
  )
  const keyFor = createKeys()

  async function add(options: SendOptions): Promise<{ ok: boolean }> {
    const body = { sections: list.asked() }
    // A new section takes the shared facts from the server's copy of the first.
    await sections()[0]?.settled()
    const answer = await withConfirmation(
      () => request('POST', '/festivals/{id}/sections', { params: { id }, body, key: keyFor(body) }),
      options,
    )
    if (answer.ok) await reload()
    return answer
  }

  return (
    <FormDialog
      title={t().addSection}
      description={t().addHelp}
      size="wide"
      action={t().add}
      incomplete={list.rows.length === 0}
      onSubmit={add}
      onClose={props.onClose}
    >
      <SectionFields list={list} />
      <FirstDayField list={list} hasModel />
    </FormDialog>
  )
}

export function AddSectionsButton(): JSX.Element {
  const t = useText(festivalText)
  const { festival } = useFestival()
  const [isOpen, setOpen] = createSignal(false)
  return (
    <Show when={hasFestivalRole(festival(), 'editor')}>
      <div>
        <Button size="small" icon={Plus} onClick={() => setOpen(true)}>
          {t().addSectionTo}
        </Button>
      </div>
      <Show when={isOpen()}>
        <AddSectionsDialog onClose={() => setOpen(false)} />
      </Show>
    </Show>
  )
}
