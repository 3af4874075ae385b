import Plus from 'lucide-solid/icons/plus'
import { createResource, createSignal, For, type JSX, Show } from 'solid-js'
import { describeLogEntry } from '../../core/text'
import { api, type RestorePoint, useTournament } from '../api'
import { appText } from '../app/text'
import {
  Button,
  confirm,
  FormDialog,
  formatDateTime,
  Loaded,
  PageHeader,
  type SendOptions,
  showFailure,
  TextField,
  toast,
  useLanguage,
  useText,
  withConfirmation,
} from '../ui'
import { RestorePreview } from './RestorePreview'
import { historyText } from './text'

function TakeDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(historyText)
  const live = useTournament()
  const [name, setName] = createSignal('')

  async function take(options: SendOptions): Promise<{ ok: boolean }> {
    const label = name()
    const answer = await withConfirmation(() => api.takeRestorePoint(live.id, label), options)
    await live.refresh()
    return answer
  }

  return (
    <FormDialog title={t().take} onSubmit={take} onClose={props.onClose}>
      <TextField label={t().pointName} maxLength={100} value={name()} onChange={setName} />
    </FormDialog>
  )
}

function PointRow(props: { point: RestorePoint }): JSX.Element {
  const t = useText(historyText)
  const app = useText(appText)
  const language = useLanguage()
  const live = useTournament()
  const [busy, setBusy] = createSignal(false)
  const when = (): string => formatDateTime(props.point.at, language())

  function title(): string {
    const { name, before } = props.point
    return before ? t().before(describeLogEntry(before, language())) : name || t().byHand
  }

  async function preview(): Promise<void> {
    const { number } = props.point
    setBusy(true)
    const saved = await api.restorePoint(live.id, number)
    setBusy(false)
    if (!saved.ok) return showFailure(saved.error)
    const agreed = await confirm({
      title: t().restoreTitle(when()),
      body: () => <RestorePreview present={live.tournament()} saved={saved.value.tournament} />,
      action: t().restore,
      typed: t().restoreWord,
      danger: true,
      wide: true,
    })
    if (!agreed || !(await withConfirmation((confirmed) => api.restore(live.id, number, confirmed))).ok) return
    await live.refresh()
    toast(t().restored)
  }

  return (
    <li>
      <div>
        <p class="history-point-name" title={title()}>
          {title()}
        </p>
        <p class="muted small">
          {when()} · {app().players(props.point.playerCount)} · {t().roundsPaired(props.point.roundsPaired)}
        </p>
      </div>
      <Button size="small" busy={busy()} disabled={live.isArchived()} onClick={preview}>
        {t().preview}
      </Button>
    </li>
  )
}

export function RestorePoints(): JSX.Element {
  const t = useText(historyText)
  const live = useTournament()
  const [taking, setTaking] = createSignal(false)
  const [points, { refetch }] = createResource(live.revision, () => api.restorePoints(live.id))
  return (
    <section class="stack" aria-label={t().points}>
      <PageHeader title={t().points} subtitle={t().pointsHelp} />
      <div>
        <Button icon={Plus} disabled={live.isArchived()} onClick={() => setTaking(true)}>
          {t().take}
        </Button>
      </div>
      <Loaded answer={points.latest} onRetry={refetch}>
        {(value) => (
          <ul class="card item-list history-points">
            <For each={value().restorePoints} fallback={<li class="muted">{t().noPoints}</li>}>
              {(point) => <PointRow point={point} />}
            </For>
          </ul>
        )}
      </Loaded>
      <Show when={taking()}>
        <TakeDialog onClose={() => setTaking(false)} />
      </Show>
    </section>
  )
}
