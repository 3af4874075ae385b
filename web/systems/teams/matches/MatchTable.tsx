import './matches.css'
import Ellipsis from 'lucide-solid/icons/ellipsis'
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { playersText } from '#locales/players'
import { teamMatchesText } from '#locales/team-matches'
import { teamByesToGive } from '../../../../core/commands/teams/match-edits'
import type { Match, Round, TeamBye, TeamId } from '../../../../core/model'
import { bothSides } from '../../../../core/text/direction'
import { teamsNotPlaying } from '../../../../core/tournament/attendance'
import { blankBoards } from '../../../../core/tournament/boards'
import { matchHasResult } from '../../../../core/tournament/matches'
import { teamNameOf, teamOf } from '../../../../core/tournament/teams'
import type { SheetMatch } from '../../../../core/views/matches'
import { roundSheet } from '../../../../core/views/round-sheet'
import { useTournament } from '../../../api'
import { useExplanations } from '../../../explain/contributed'
import { mayEdit } from '../../../frame/rights'
import { MatchScoreLine } from '../../../pairings/boards/MatchScoreLine'
import { Badge, IconButton, MenuAt, type MenuGroup, useText } from '../../../ui'
import { ChooseTeamDialog, useMatchEdit } from './editing'
import { LineUpDialog } from './LineUpDialog'
import { MatchResultDialog } from './MatchResultDialog'
import { WhyMatchDialog } from './WhyMatchDialog'

const MATCH_DIALOGS = { lineUps: LineUpDialog, result: MatchResultDialog, why: WhyMatchDialog }

/** Unlike the sheet's `withdrawn`, this also marks a team that is away, and only while its match holds up the round. */
function TeamCell(props: { id: TeamId; isOpen: boolean }): JSX.Element {
  const words = useText(playersText)
  const live = useTournament()
  return (
    <Show when={teamOf(live.tournament(), props.id)} fallback={<td />}>
      {(team) => (
        <td class="team-name">
          {team().name}
          <Show when={props.isOpen && team().status !== 'active'}>
            {' '}
            <Badge tone="warning">{words().statuses[team().status]}</Badge>
          </Show>
        </td>
      )}
    </Show>
  )
}

export default function MatchTable(props: { round: Round }): JSX.Element {
  const t = useText(teamMatchesText)
  const live = useTournament()
  const edit = useMatchEdit(() => props.round)
  const [menu, setMenu] = createSignal<{ anchor: HTMLElement; groups: MenuGroup[] }>()
  const [task, setTask] = createSignal<{ name: keyof typeof MATCH_DIALOGS; match: Match }>()
  const [choosing, setChoosing] = createSignal<{ kind: 'trade' | 'new-match'; team: TeamId }>()
  const sheet = createMemo(() => roundSheet(live.tournament(), props.round))
  const openMatches = createMemo(() => new Set(blankBoards(props.round).map(({ match }) => match?.number)))
  const name = (id: TeamId): string => teamNameOf(live.tournament(), id)
  const explanationOf = useExplanations()
  const hasReasons = (): boolean => Boolean(props.round.pairedWith && explanationOf(props.round)?.Match)
  const isEditor = (): boolean => mayEdit(live)
  const notPlaying = (): TeamBye[] => teamsNotPlaying(live.tournament(), props.round)

  const tradeItem = (team: TeamId) => ({
    label: t().trade({ team: name(team) }),
    onSelect: () => setChoosing({ kind: 'trade', team }),
  })

  function whyLineUpsStay(match: Match): string | undefined {
    if (match.forfeitedBy) return t().lineUpsStay.forfeit
    if (match.score) return t().lineUpsStay.score
    return matchHasResult(props.round, match) ? t().lineUpsStay.games : undefined
  }

  const matchMenu = (match: Match): MenuGroup[] => [
    {
      items: [
        {
          label: `${t().lineUps}…`,
          disabled: matchHasResult(props.round, match),
          hint: whyLineUpsStay(match),
          onSelect: () => setTask({ name: 'lineUps', match }),
        },
        { label: `${t().matchResult}…`, onSelect: () => setTask({ name: 'result', match }) },
        hasReasons() && { label: t().why, onSelect: () => setTask({ name: 'why', match }) },
      ],
    },
    {
      label: t().byHand,
      items: isEditor()
        ? [
            { label: t().reverse, onSelect: () => edit({ kind: 'trade', teams: [match.white, match.black] }) },
            tradeItem(match.white),
            tradeItem(match.black),
            { label: t().dissolve, danger: true, onSelect: () => edit({ kind: 'dissolve', match: match.number }) },
          ]
        : [],
    },
  ]

  function byeMenu({ team, kind }: TeamBye): MenuGroup[] {
    const byes = teamByesToGive(live.tournament().settings).filter((bye) => bye !== kind)
    return [
      {
        label: t().byHand,
        items: [
          tradeItem(team),
          notPlaying().length > 1 && { label: t().newMatch, onSelect: () => setChoosing({ kind: 'new-match', team }) },
        ],
      },
      {
        label: t().giveBye,
        items: byes.map((bye) => ({ label: t().byes[bye], onSelect: () => edit({ kind: 'bye', team, bye }) })),
      },
    ]
  }

  const MenuButton = (own: { about: string; groups: () => MenuGroup[] }): JSX.Element => (
    <IconButton
      size="small"
      icon={Ellipsis}
      label={t().actionsFor({ subject: own.about })}
      aria-haspopup="menu"
      onClick={(event) => setMenu({ anchor: event.currentTarget as HTMLElement, groups: own.groups() })}
    />
  )

  function Score(own: { match: Match }): JSX.Element {
    const begun = (): SheetMatch | undefined =>
      sheet().matches.find(({ match, points }) => match.number === own.match.number && points)
    return (
      <Show when={begun()} fallback={<span class="muted">–</span>}>
        {(shown) => (
          <>
            <MatchScoreLine of={shown()} />{' '}
            <Show when={own.match.forfeitedBy}>
              <Badge tone="warning">{t().forfeit}</Badge>
            </Show>
          </>
        )}
      </Show>
    )
  }

  return (
    <div class="table-frame">
      <table class="table team-matches" aria-label={t().matches}>
        <thead>
          <tr>
            <th class="numeric slim">
              <span>{t().match}</span>
            </th>
            <th>{t().whiteOnTop}</th>
            <th class="centred slim">{t().score}</th>
            <th>{t().blackOnTop}</th>
            <td class="slim" />
          </tr>
        </thead>
        <tbody>
          <Index each={props.round.matches}>
            {(match) => (
              <tr data-match={openMatches().has(match().number) ? 'open' : 'ended'}>
                <td class="numeric muted">{match().number}</td>
                <TeamCell id={match().white} isOpen={openMatches().has(match().number)} />
                <td class="centred slim team-score">
                  <button
                    type="button"
                    class="link-button"
                    data-column="result"
                    title={t().matchResult}
                    onClick={() => setTask({ name: 'result', match: match() })}
                  >
                    <Score match={match()} />
                  </button>
                </td>
                <TeamCell id={match().black} isOpen={openMatches().has(match().number)} />
                <td class="slim">
                  <MenuButton
                    about={bothSides(name(match().white), name(match().black))}
                    groups={() => matchMenu(match())}
                  />
                </td>
              </tr>
            )}
          </Index>
          <Index each={notPlaying()}>
            {(bye) => (
              <tr>
                <td />
                <TeamCell id={bye().team} isOpen={false} />
                <td colSpan={2} class="muted small">
                  {t().byes[bye().kind]}
                </td>
                <td class="slim">
                  <Show when={isEditor()}>
                    <MenuButton about={name(bye().team)} groups={() => byeMenu(bye())} />
                  </Show>
                </td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <Show when={menu()} keyed>
        {(at) => <MenuAt anchor={at.anchor} groups={at.groups} onClose={() => menu() === at && setMenu()} />}
      </Show>
      <Show when={task()} keyed>
        {(opened) => (
          <Dynamic
            component={MATCH_DIALOGS[opened.name]}
            round={props.round}
            match={opened.match}
            onClose={() => setTask()}
          />
        )}
      </Show>
      <Show when={choosing()} keyed>
        {(step) => <ChooseTeamDialog round={props.round} {...step} onEdit={edit} onClose={() => setChoosing()} />}
      </Show>
    </div>
  )
}
