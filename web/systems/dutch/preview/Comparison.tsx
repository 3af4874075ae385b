import { createMemo, For, type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import type { Announcement, Board, Round } from '../../../../core/model'
import { announcementOf, type BrokenBoard, brokenBoards } from '../../../../core/tournament/announcements'
import { hasResults } from '../../../../core/tournament/boards'
import { useTournament } from '../../../api'
import { Notice, useText } from '../../../ui'
import { PublishButton, WithdrawButton } from './Announced'
import { usePrintSource } from './use-source'
import { nameIn, versus } from './wording'

function Differences(props: { broken: readonly BrokenBoard[] }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const Seated = (own: { board: Pick<Board, 'number' | 'white' | 'black'> }): JSX.Element => (
    <p>
      <strong>{own.board.number}.</strong> {versus(source(), own.board)}
    </p>
  )
  const withoutBoard = ({ announced, real }: BrokenBoard): string[] =>
    [announced.white, announced.black]
      .filter((id) => !real.some(({ white, black }) => white === id || black === id))
      .map((id) => t().hasNoBoard({ name: nameIn(source(), id) }))
  return (
    <div class="table-frame scrolls preview-differences" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th>{t().asAnnounced}</th>
            <th>{t().asPaired}</th>
            <th class="slim wide-only">{t().whatDiffers}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.broken}>
            {(broken) => (
              <tr>
                <td>
                  <Seated board={broken.announced} />
                </td>
                <td>
                  <For each={broken.real}>{(board) => <Seated board={board} />}</For>
                  <For each={withoutBoard(broken)}>{(sentence) => <p>{sentence}</p>}</For>
                </td>
                <td class="slim wide-only">{broken.differs.map((what) => t().differences[what]).join(', ')}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}

function Verdict(props: { announcement: Announcement; round: Round }): JSX.Element {
  const t = useText(previewText)
  const broken = createMemo(() => brokenBoards(props.announcement, props.round))
  const OffPhones = (): JSX.Element => (
    <Show when={props.announcement.published}>
      <PublishButton announcement={props.announcement} />
    </Show>
  )
  return (
    <Show
      when={broken().length > 0}
      fallback={
        <Show when={!hasResults(props.round)}>
          <Notice tone="success" actions={<OffPhones />}>
            {t().allHeld({ count: props.announcement.boards.length })}
          </Notice>
        </Show>
      }
    >
      <div class="stack tight">
        <Notice
          tone="danger"
          title={t().broken({ count: broken().length, total: props.announcement.boards.length })}
          actions={
            <>
              <OffPhones />
              <WithdrawButton announcement={props.announcement} />
            </>
          }
        >
          <p>{t().moveTheCards}</p>
        </Notice>
        <Differences broken={broken()} />
      </div>
    </Show>
  )
}

/** A paired round against what was announced of it. It follows the boards through hand edits and pairing again. */
export function Comparison(props: { round: Round }): JSX.Element {
  const { tournament } = useTournament()
  return (
    <Show when={announcementOf(tournament(), props.round.number)}>
      {(announcement) => <Verdict announcement={announcement()} round={props.round} />}
    </Show>
  )
}
