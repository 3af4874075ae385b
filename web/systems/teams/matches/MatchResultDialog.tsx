import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { teamMatchesText } from '#locales/team-matches'
import { uiText } from '#locales/ui'
import type { CommandInput } from '../../../../core/commands'
import { doubtsAboutScore, whyNotAScore } from '../../../../core/commands/teams/match-score'
import type { Warning } from '../../../../core/facts/warnings'
import type { Colour, Match, Round } from '../../../../core/model'
import { type Points, toDecimal, toPoints } from '../../../../core/model/points'
import { bothSides } from '../../../../core/text/direction'
import { describeRefusal } from '../../../../core/text/refusals'
import { describeWarning } from '../../../../core/text/warnings'
import { hasRecord, isEmptyBoard } from '../../../../core/tournament/boards'
import { hasRole } from '../../../../core/tournament/decision'
import { boardsOfMatch } from '../../../../core/tournament/matches'
import { warningsIfSent } from '../../../../core/tournament/sent'
import { teamNameOf } from '../../../../core/tournament/teams'
import { useTournament } from '../../../api'
import {
  confirm,
  FormDialog,
  NumberField,
  RadioGroup,
  type SendOptions,
  useCommand,
  useLanguage,
  useText,
} from '../../../ui'

type DecidedBy = 'games' | 'score' | NonNullable<Match['forfeitedBy']>

/** How a match is decided: by its games, by a score alone, or by forfeit. */
export function MatchResultDialog(props: { round: Round; match: Match; onClose: () => void }): JSX.Element {
  const t = useText(teamMatchesText)
  const ui = useText(uiText)
  const language = useLanguage()
  const live = useTournament()
  const send = useCommand()
  const { round, match } = untrack(() => ({ ...props }))
  const name = (side: Colour): string => teamNameOf(live.tournament(), match[side])
  const hasPlayers = !boardsOfMatch(round, match).every(isEmptyBoard)
  const hasGames = boardsOfMatch(round, match).some(hasRecord)
  const [decidedBy, setDecidedBy] = createSignal<DecidedBy>(
    match.forfeitedBy ?? (match.score || !hasPlayers ? 'score' : 'games'),
  )
  const [typed, setTyped] = createSignal<Record<Colour, Points | null>>(match.score ?? { white: null, black: null })
  const disabled = (): boolean => !hasRole(live.role(), 'editor')

  function score(): Match['score'] {
    const { white, black } = typed()
    return white === null || black === null ? null : { white, black }
  }

  function decimalOf(side: Colour): number | null {
    const points = typed()[side]
    return points === null ? null : toDecimal(points)
  }

  function commands(): CommandInput[] {
    const address = { round: round.number, match: match.number, expect: { white: match.white, black: match.black } }
    const chosen = decidedBy()
    if (chosen !== 'games' && chosen !== 'score') return [{ type: 'forfeit-match', ...address, by: chosen }]
    const takeBack: CommandInput[] = match.forfeitedBy ? [{ type: 'forfeit-match', ...address, by: null }] : []
    return [...takeBack, { type: 'set-match-score', ...address, score: chosen === 'score' ? score() : null }]
  }

  /** With two commands to send, all warnings are confirmed first, so that backing out never leaves only one done. */
  function warningsAhead(): Warning[] {
    if (commands().length === 1) return []
    const given = decidedBy() === 'score' && score()
    const warnings = given ? doubtsAboutScore(live.tournament().settings, given) : []
    return [...warningsIfSent(live.tournament(), round.number), ...warnings]
  }

  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    // Checked first, so that a refused score does not leave a forfeit taken back.
    const given = decidedBy() === 'score' && score()
    const refusal = given && whyNotAScore(live.tournament().settings, given)
    if (refusal) {
      const message = describeRefusal(refusal, language())
      options.onRefusal?.(message, { ...refusal, message })
      return { ok: false }
    }
    const warnings = warningsAhead()
    const ticks = warnings.map((warning) => describeWarning(warning, language()))
    if (ticks.length > 0 && !(await confirm({ title: ui().checkFirst, action: ui().goAhead, ticks })))
      return { ok: false }
    const ticked = warnings.map(({ code }) => code)
    const sent = await Promise.all(commands().map((command) => send({ ...command, confirm: ticked }, options)))
    return { ok: sent.every(({ ok }) => ok) }
  }

  return (
    <FormDialog
      title={bothSides(name('white'), name('black'))}
      incomplete={decidedBy() === 'score' && !score()}
      onSubmit={save}
      onClose={props.onClose}
    >
      <RadioGroup<DecidedBy>
        label={t().decidedBy}
        value={decidedBy()}
        onChange={setDecidedBy}
        options={[
          { value: 'games', label: t().byGames },
          {
            value: 'score',
            label: t().byScore,
            hint: hasGames ? t().gamesComeFirst : t().byScoreHint,
            disabled: hasGames,
          },
          { value: 'black', label: t().winsByForfeit({ team: name('white') }), disabled: disabled() },
          { value: 'white', label: t().winsByForfeit({ team: name('black') }), disabled: disabled() },
          {
            value: 'both',
            label: t().bothForfeit,
            disabled: disabled(),
            hint: disabled() ? t().onlyEditors : undefined,
          },
        ]}
      />
      <Show when={decidedBy() === 'score'}>
        <div class="fields short">
          <For each={['white', 'black'] as const}>
            {(side) => (
              <NumberField
                label={name(side)}
                min={0}
                step="any"
                value={decimalOf(side)}
                onChange={(decimal) => setTyped({ ...typed(), [side]: decimal === null ? null : toPoints(decimal) })}
              />
            )}
          </For>
        </div>
      </Show>
    </FormDialog>
  )
}
