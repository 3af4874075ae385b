import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import type { PlayerId } from '../../../../core/model'
import type { PreviewBoard } from '../../../../core/systems/dutch/preview/classify'
import { announcementOf, keyOf } from '../../../../core/tournament/announcements'
import type { PrintSource } from '../../../print/source'
import { Button, useText } from '../../../ui'
import type { ListProps } from './parts'
import { KindBadge, NameButton, Side } from './parts'
import { usePrintSource } from './use-source'
import { gamesLabel, nameIn, rangeText, withFixedTable } from './wording'

const MOST_NAMES_UNFOLDED = 8

const playersOf = (board: PreviewBoard): readonly PlayerId[] =>
  'players' in board ? board.players : [board.white, board.black]

function numberOf(source: PrintSource, board: PreviewBoard): string {
  const numbers = 'number' in board ? `${board.number}` : rangeText(board)
  return board.kind === 'open' ? numbers : withFixedTable(source, numbers, playersOf(board))
}

function ByeRow(props: { kind: 'fixed' | 'open'; children: JSX.Element }): JSX.Element {
  const t = useText(previewText)
  return (
    <tr data-kind="bye">
      <th scope="row" class="slim preview-number">
        {t().bye}
      </th>
      <td>{props.children}</td>
      <td class="preview-status">
        <KindBadge kind={props.kind} />
      </td>
    </tr>
  )
}

/** Those who may sit at a board. Someone who is searched for comes first. */
function Candidates(
  props: { source: PrintSource; players: readonly PlayerId[] } & Omit<ListProps, 'state'>,
): JSX.Element {
  const t = useText(previewText)
  const [isUnfolded, setUnfolded] = createSignal(false)
  const ordered = (): PlayerId[] => [
    ...props.players.filter(props.matches),
    ...props.players.filter((id) => !props.matches(id)),
  ]
  const folded = (): number => (isUnfolded() ? 0 : Math.max(0, props.players.length - MOST_NAMES_UNFOLDED))
  return (
    <div class="preview-names">
      <For each={ordered().slice(0, props.players.length - folded())}>
        {(id) => <NameButton name={nameIn(props.source, id)} onClick={() => props.onChoose(id)} />}
      </For>
      <Show when={folded() > 0}>
        <Button size="small" variant="quiet" onClick={() => setUnfolded(true)}>
          {t().more({ count: folded() })}
        </Button>
      </Show>
    </div>
  )
}

export function BoardList(props: ListProps): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const announced = createMemo(() => new Set(announcementOf(source().tournament, props.state.round)?.boards.map(keyOf)))
  const byeCandidates = (): PlayerId[] =>
    props.state.preview.openPlayers.filter(({ mayGetBye }) => mayGetBye).map(({ player }) => player)

  function remarkOn(board: PreviewBoard): string {
    if (board.kind === 'fixed') return announced().has(keyOf(board)) ? t().isAnnounced : ''
    const games = board.decidedBy.flatMap((index) => props.state.games[index] ?? [])
    return games.length > 0 ? t().decidedBy({ games: gamesLabel(source(), games, t().inSentence) }) : t().decidedByLot
  }
  const Names = (own: { players: readonly PlayerId[] }): JSX.Element => (
    <Candidates source={source()} players={own.players} matches={props.matches} onChoose={props.onChoose} />
  )

  return (
    <table class="table preview-table" aria-label={t().views.boards}>
      <thead>
        <tr>
          <th class="slim">{source().text.board}</th>
          <th>{t().players}</th>
          <th class="preview-status">{t().status}</th>
        </tr>
      </thead>
      <tbody>
        <Index each={props.state.preview.boards.filter((board) => playersOf(board).some(props.matches))}>
          {(board) => (
            <tr data-kind={board().kind}>
              <th scope="row" class="slim preview-number">
                {numberOf(source(), board())}
              </th>
              <td>
                <Show when={'white' in board()} fallback={<Names players={playersOf(board())} />}>
                  <div class="preview-pair">
                    <span>
                      <Side colour="white" /> {nameIn(source(), playersOf(board())[0]!)}
                    </span>
                    <span>
                      <Side colour="black" /> {nameIn(source(), playersOf(board())[1]!)}
                    </span>
                  </div>
                </Show>
              </td>
              <td class="preview-status">
                <KindBadge kind={board().kind} /> <span class="muted small">{remarkOn(board())}</span>
              </td>
            </tr>
          )}
        </Index>
        <For each={props.state.preview.byes.filter(props.matches)}>
          {(player) => <ByeRow kind="fixed">{nameIn(source(), player)}</ByeRow>}
        </For>
        <Show when={byeCandidates().some(props.matches)}>
          <ByeRow kind="open">
            <Names players={byeCandidates()} />
          </ByeRow>
        </Show>
      </tbody>
    </table>
  )
}
