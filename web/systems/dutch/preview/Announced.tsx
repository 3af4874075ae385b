import { For, type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import type { AnnouncedBoard, Announcement } from '../../../../core/model'
import { useTournament } from '../../../api'
import { mayEdit } from '../../../frame/rights'
import { Button, confirm, formatTime, Notice, useCommand, useText } from '../../../ui'
import { previewPath } from './requests'
import { usePrintSource } from './use-source'
import { versus } from './wording'
import './preview.css'

export function WithdrawButton(props: { announcement: Announcement }): JSX.Element {
  const t = useText(previewText)
  const live = useTournament()
  const send = useCommand()
  async function withdraw(): Promise<void> {
    const { round } = props.announcement
    const agreed = await confirm({
      title: t().withdrawTitle({ round }),
      body: t().withdrawEffect,
      action: t().withdraw,
    })
    if (agreed) await send({ type: 'withdraw-announcement', round })
  }
  return (
    <Show when={mayEdit(live)}>
      <Button size="small" onClick={() => void withdraw()}>
        {t().withdraw}
      </Button>
    </Show>
  )
}

export function PublishButton(props: { announcement: Announcement }): JSX.Element {
  const t = useText(previewText)
  const live = useTournament()
  const send = useCommand()
  const toggle = (): void => {
    const { round, published } = props.announcement
    void send({ type: 'publish-announcement', round, published: !published })
  }
  return (
    <Show when={mayEdit(live) && live.tournament().publishing.visibility !== 'private'}>
      <Button size="small" onClick={toggle}>
        {props.announcement.published ? t().takeOffPhones : t().showOnPhones}
      </Button>
    </Show>
  )
}

/** What has been announced of the coming round. `linked` adds the way to the preview. */
export function Announced(props: { announcement: Announcement; linked?: boolean }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const live = useTournament()
  const latest = (): AnnouncedBoard | undefined =>
    props.announcement.boards.toSorted((one, other) => one.at.localeCompare(other.at)).at(-1)
  const uncertain = (): AnnouncedBoard[] => props.announcement.boards.filter((board) => board.uncertain)
  const isOnPhones = (): boolean =>
    props.announcement.published && live.tournament().publishing.visibility !== 'private'
  return (
    <Notice
      tone={uncertain().length > 0 ? 'warning' : 'neutral'}
      title={t().announced({ count: props.announcement.boards.length, round: props.announcement.round })}
      actions={
        <>
          <PublishButton announcement={props.announcement} />
          <WithdrawButton announcement={props.announcement} />
        </>
      }
    >
      <p class="small">
        <Show when={latest()}>
          {(board) => <>{t().announcedBy({ name: board().by, time: formatTime(board().at) })}</>}
        </Show>{' '}
        {isOnPhones() && t().onPhones}{' '}
        <Show when={props.linked}>
          <a href={previewPath(live.id, props.announcement.round)}>{t().openPreview}</a>
        </Show>
      </p>
      <Show when={uncertain().length > 0}>
        <p>{t().uncertain({ count: uncertain().length })}</p>
        <ul class="preview-uncertain" tabindex="0">
          <For each={uncertain()}>
            {(board) => (
              <li>
                {t().boardNumber({ board: board.number })}: {versus(source(), board)}
              </li>
            )}
          </For>
        </ul>
      </Show>
    </Notice>
  )
}
