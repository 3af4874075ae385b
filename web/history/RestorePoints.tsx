import Plus from 'lucide-solid/icons/plus'
import Trash from 'lucide-solid/icons/trash'
import { createEffect, createSignal, For, type JSX, on, Show } from 'solid-js'
import { appText } from '#locales/app'
import { historyText } from '#locales/history'
import { MAX_RESTORE_POINTS } from '../../core/model/limits'
import { describeBriefly } from '../../core/text/log'
import { fromRoute, newKey, type RestorePoint, request, useTournament } from '../api'
import { onceSettled, useSettledFetch } from '../api/once-settled'
import { askAboutChildren } from '../disclosure'
import {
  Button,
  confirm,
  FormDialog,
  formatDateTime,
  IconButton,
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

function TakeDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(historyText)
  const live = useTournament()
  const [name, setName] = createSignal('')

  async function take(options: SendOptions): Promise<{ ok: boolean }> {
    const label = name()
    const answer = await withConfirmation(
      () =>
        onceSettled(live, () =>
          request('POST', '/tournaments/{id}/restore-points', {
            params: { id: live.id },
            body: { name: label },
            key: newKey(),
          }),
        ),
      options,
    )
    await live.refresh()
    return answer
  }

  return (
    <FormDialog title={t().take} onSubmit={take} onClose={props.onClose}>
      <TextField
        label={t().pointName}
        hint={t().pointNameHelp({ limit: MAX_RESTORE_POINTS })}
        maxLength={100}
        value={name()}
        onChange={setName}
      />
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
    return before ? t().before({ change: describeBriefly(before, language()) }) : name || t().byHand
  }

  async function preview(): Promise<void> {
    const { number } = props.point
    setBusy(true)
    const saved = await onceSettled(live, () =>
      request('GET', '/tournaments/{id}/restore-points/{number}', { params: { id: live.id, number } }),
    )
    setBusy(false)
    if (!saved.ok) return showFailure(saved.error)
    const agreed = await confirm({
      title: t().restoreTitle({ time: when() }),
      body: () => <RestorePreview present={live.tournament()} saved={saved.value.tournament} />,
      action: t().restore,
      typed: t().restoreWord,
      danger: true,
      wide: true,
    })
    const next = { ...saved.value.tournament, publishing: live.tournament().publishing }
    if (!agreed || !(await askAboutChildren([{ live, next }]))) return
    const answer = await withConfirmation((confirmed) =>
      onceSettled(live, () =>
        request('POST', '/tournaments/{id}/restore-points/{number}/restore', {
          params: { id: live.id, number },
          body: { confirm: confirmed },
          key: newKey(),
        }),
      ),
    )
    if (!answer.ok) return
    await live.refresh()
    toast(t().restored)
  }

  async function remove(): Promise<void> {
    const { name, number } = props.point
    const question = { title: t().deleteTitle({ name }), body: t().deleteEffect, action: t().delete, danger: true }
    if (!(await confirm(question))) return
    const answer = await onceSettled(live, () =>
      request('DELETE', '/tournaments/{id}/restore-points/{number}', {
        params: { id: live.id, number },
      }),
    )
    if (!answer.ok) showFailure(answer.error)
    await live.refresh()
  }

  return (
    <li>
      <div>
        <p>{title()}</p>
        <p class="muted small">
          {when()} · {app().players({ count: props.point.playerCount })} ·{' '}
          {t().roundsPaired({ count: props.point.roundsPaired })}
        </p>
      </div>
      <Button size="small" busy={busy()} disabled={live.isArchived()} onClick={preview}>
        {t().preview}
      </Button>
      <Show when={props.point.name}>
        {(name) => (
          <IconButton
            icon={Trash}
            label={t().deletePoint({ name: name() })}
            disabled={live.isArchived()}
            onClick={remove}
          />
        )}
      </Show>
    </li>
  )
}

function PointList(props: { heading: string; points: readonly RestorePoint[] }): JSX.Element {
  return (
    <Show when={props.points.length > 0}>
      <div class="stack tight">
        <h3 class="muted small">{props.heading}</h3>
        <ul class="card item-list history-points">
          <For each={props.points}>{(point) => <PointRow point={point} />}</For>
        </ul>
      </div>
    </Show>
  )
}

/** Named points have a list of their own, or a season's automatic ones would bury them. */
function PointLists(props: { points: readonly RestorePoint[] }): JSX.Element {
  const t = useText(historyText)
  const named = (): RestorePoint[] => props.points.filter(({ name }) => name)
  return (
    <Show when={props.points.length > 0} fallback={<p class="card muted">{t().noPoints}</p>}>
      <PointList heading={t().named({ count: named().length, limit: MAX_RESTORE_POINTS })} points={named()} />
      <PointList
        heading={t().unnamed({ limit: MAX_RESTORE_POINTS })}
        points={props.points.filter(({ name }) => !name)}
      />
    </Show>
  )
}

export function RestorePoints(): JSX.Element {
  const t = useText(historyText)
  const live = useTournament()
  const [taking, setTaking] = createSignal(false)
  const points = useSettledFetch(() => fromRoute('/tournaments/{id}/restore-points', { params: { id: live.id } }), {
    keepsValueOn: () => false,
  })
  createEffect(on(live.revision, points.reload, { defer: true }))
  return (
    <section class="stack" aria-label={t().points}>
      <PageHeader title={t().points} subtitle={t().pointsHelp} />
      <div>
        <Button icon={Plus} disabled={live.isArchived()} onClick={() => setTaking(true)}>
          {t().take}
        </Button>
      </div>
      <Loaded answer={points.answer()} onRetry={points.reload}>
        {(value) => <PointLists points={value().restorePoints} />}
      </Loaded>
      <Show when={taking()}>
        <TakeDialog onClose={() => setTaking(false)} />
      </Show>
    </section>
  )
}
