import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { isEmptyBoard } from '../../../core/tournament/boards'
import type { CommandInput } from '../../../core/tournament/commands'
import { hasRole } from '../../../core/tournament/decision'
import type { Colour, Match, Round } from '../../../core/tournament/model'
import { teamNameOf } from '../../../core/tournament/teams/teams'
import { useTournament } from '../../api'
import { FormDialog, PointsField, RadioGroup, type SendOptions, useCommand, useText } from '../../ui'
import { matchText } from './text'

type Basis = 'games' | 'score' | NonNullable<Match['forfeitedBy']>

/** How a match is decided: by its games, by a score alone, or by forfeit. */
export function MatchResultDialog(props: { round: Round; match: Match; onClose: () => void }): JSX.Element {
  const t = useText(matchText)
  const live = useTournament()
  const send = useCommand()
  const { round, match } = untrack(() => ({ ...props }))
  const name = (side: Colour): string => teamNameOf(live.tournament(), match[side])
  const hasPlayers = round.boards.some((board) => board.match?.number === match.number && !isEmptyBoard(board))
  const [basis, setBasis] = createSignal<Basis>(match.forfeitedBy ?? (match.score || !hasPlayers ? 'score' : 'games'))
  const [score, setScore] = createSignal(match.score ?? { white: 0, black: 0 })
  const disabled = (): boolean => !hasRole(live.role(), 'editor')

  function commands(): CommandInput[] {
    const address = { round: round.number, match: match.number, expect: { white: match.white, black: match.black } }
    const chosen = basis()
    if (chosen !== 'games' && chosen !== 'score') return [{ type: 'forfeit-match', ...address, by: chosen }]
    const takeBack: CommandInput[] = match.forfeitedBy ? [{ type: 'forfeit-match', ...address, by: null }] : []
    return [...takeBack, { type: 'set-match-score', ...address, score: chosen === 'score' ? score() : null }]
  }

  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    for (const command of commands()) if (!(await send(command, options)).ok) return { ok: false }
    return { ok: true }
  }

  return (
    <FormDialog title={`${name('white')} – ${name('black')}`} onSubmit={save} onClose={props.onClose}>
      <RadioGroup<Basis>
        label={t().decidedBy}
        value={basis()}
        onChange={setBasis}
        options={[
          { value: 'games', label: t().byGames },
          { value: 'score', label: t().byScore, hint: t().byScoreHint },
          { value: 'black', label: t().winsByForfeit(name('white')), disabled: disabled() },
          { value: 'white', label: t().winsByForfeit(name('black')), disabled: disabled() },
          { value: 'both', label: t().bothForfeit, disabled: disabled() },
        ]}
      />
      <Show when={basis() === 'score'}>
        <div class="fields short">
          <For each={['white', 'black'] as const}>
            {(side) => (
              <PointsField
                label={name(side)}
                value={score()[side]}
                onChange={(points) => setScore({ ...score(), [side]: points })}
              />
            )}
          </For>
        </div>
      </Show>
    </FormDialog>
  )
}
