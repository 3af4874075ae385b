import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { playersText } from '#locales/players'
import { teamMatchesText } from '#locales/team-matches'
import type { Colour, Match, PlayerId, Round } from '../../../../core/model'
import { isAvailable, lineUpOf } from '../../../../core/tournament/line-ups'
import { teamNameOf, teamOf } from '../../../../core/tournament/teams'
import { nameOf, playerOf } from '../../../../core/tournament/update'
import { useTournament } from '../../../api'
import { Badge, Checkbox, FormDialog, type SendOptions, useCommand, useText } from '../../../ui'

const SIDES = ['white', 'black'] as const

export function LineUpDialog(props: { round: Round; match: Match; onClose: () => void }): JSX.Element {
  const t = useText(teamMatchesText)
  const words = useText(playersText)
  const send = useCommand()
  const tournament = untrack(useTournament().tournament)
  const { round, match } = untrack(() => ({ ...props }))
  const { boards } = tournament.settings.team
  const rosterOf = (side: Colour): readonly PlayerId[] => teamOf(tournament, match[side])?.roster ?? []
  const seated = (side: Colour): PlayerId[] => lineUpOf(tournament, round, match, side).filter((id) => id !== null)
  const seen = { white: seated('white'), black: seated('black') }
  const [chosen, setChosen] = createSignal(seen)

  function whyMissing(id: PlayerId): string | undefined {
    const player = playerOf(tournament, id)
    if (!player || isAvailable(player, round.number)) return undefined
    return player.status === 'active' ? t().byes.zero : words().statuses[player.status]
  }

  function choose(side: Colour, player: PlayerId, plays: boolean): void {
    const players = rosterOf(side).filter((id) => (id === player ? plays : chosen()[side].includes(id)))
    setChosen({ ...chosen(), [side]: players })
  }

  /** Only a side that was touched is sent, so two captains' line-ups can be entered at once. */
  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    const address = { round: round.number, match: match.number, expect: { white: match.white, black: match.black } }
    const touched = SIDES.filter((side) => chosen()[side] !== seen[side])
    const sent = await Promise.all(
      touched.map((side) => send({ type: 'set-line-up', ...address, side, players: chosen()[side] }, options)),
    )
    return { ok: sent.every(({ ok }) => ok) }
  }

  return (
    <FormDialog
      title={t().lineUps}
      description={t().lineUpHelp}
      size="wide"
      incomplete={SIDES.some((side) => chosen()[side].length > boards)}
      onSubmit={save}
      onClose={props.onClose}
    >
      <div class="fields">
        <For each={SIDES}>
          {(side) => (
            <fieldset class="stack tight">
              <legend class="field-label">{teamNameOf(tournament, match[side])}</legend>
              <For each={rosterOf(side)}>
                {(id) => (
                  <div class="team-pick">
                    <Checkbox
                      label={nameOf(tournament, id)}
                      checked={chosen()[side].includes(id)}
                      onChange={(plays) => choose(side, id, plays)}
                    />
                    <Show when={whyMissing(id)}>{(why) => <Badge tone="warning">{why()}</Badge>}</Show>
                    <Show when={chosen()[side].indexOf(id) + 1}>
                      {(board) => (
                        <Badge tone={board() > boards ? 'danger' : undefined}>{t().board({ board: board() })}</Badge>
                      )}
                    </Show>
                  </div>
                )}
              </For>
              <p class="field-hint" aria-live="polite">
                {t().filled({ chosen: chosen()[side].length, boards })}
              </p>
            </fieldset>
          )}
        </For>
      </div>
    </FormDialog>
  )
}
