import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import { uiText } from '#locales/ui'
import { tableRoundsOf, whyNotSwap, whyRoundStays } from '../../../core/commands/schedule/swap-rounds'
import type { Refusal } from '../../../core/facts/refusals'
import type { PlayerId, Tournament } from '../../../core/model'
import { bothSides } from '../../../core/text/direction'
import { describeRefusal } from '../../../core/text/refusals'
import { inFideMode } from '../../../core/tournament/fide-mode'
import { isPublicRound } from '../../../core/tournament/publication'
import { nameOf, roundOf } from '../../../core/tournament/update'
import type { Desk } from '../../pairings/desk/extension'
import {
  FormDialog,
  formatDate,
  Notice,
  type Option,
  SelectField,
  type SendOptions,
  TextField,
  toast,
  useCommand,
  useLanguage,
  useText,
} from '../../ui'
import './swap.css'

/** The round in view if it can move, and the next one that can. */
function firstOffer({ tournament, number }: Desk): [number, number] {
  const movable = tournament.rounds.filter((round) => !whyRoundStays(tournament, round)).map((round) => round.number)
  const nearest = [
    ...movable.filter((round) => round >= number),
    ...movable.filter((round) => round < number).reverse(),
  ]
  const [one = 1, other = one === 1 ? 2 : 1] = nearest
  return [one, other]
}

function Games(props: { tournament: Tournament; round: number; to: number }): JSX.Element {
  const t = useText(roundRobinText)
  const name = (id: PlayerId | null): string => nameOf(props.tournament, id)
  return (
    <div class="robin-games small">
      <strong>{t().swap.movesTo({ round: props.to })}</strong>
      <ul>
        <For each={roundOf(props.tournament, props.round)?.boards}>
          {(board) => <li>{bothSides(name(board.white), name(board.black))}</li>}
        </For>
      </ul>
    </div>
  )
}

export function SwapDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const t = useText(roundRobinText)
  const ui = useText(uiText)
  const language = useLanguage()
  const send = useCommand()
  const [rounds, setRounds] = createSignal(untrack(() => firstOffer(props.desk)))
  const [reason, setReason] = createSignal('')
  const tournament = (): Tournament => props.desk.tournament
  const refusal = (): Refusal | null => whyNotSwap(tournament(), rounds())
  const published = (): boolean => rounds().some((number) => isPublicRound(tournament(), roundOf(tournament(), number)))

  const options = (): Option<number>[] =>
    tournament().settings.schedule.map(({ date }, index) => ({
      value: index + 1,
      label: [t().round({ round: index + 1 }), date && formatDate(date, language())].filter(Boolean).join(' · '),
    }))

  async function submit(options: SendOptions): Promise<{ ok: boolean }> {
    const expect = tableRoundsOf(tournament(), rounds())
    const sent = await send({ type: 'swap-rounds', rounds: rounds(), expect, reason: reason() }, options)
    const [first, second] = rounds()
    if (sent.ok) toast(t().swap.done({ first, second }))
    return sent
  }

  return (
    <FormDialog
      title={t().swap.title}
      description={t().swap.intro}
      onClose={props.onClose}
      onSubmit={submit}
      action={t().swap.title}
      incomplete={refusal() !== null}
    >
      <div class="fields">
        <For each={[0, 1] as const}>
          {(side) => (
            <div class="stack tight">
              <SelectField
                label={side === 0 ? t().swap.round : t().swap.with}
                value={rounds()[side]}
                options={options()}
                onChange={(round) => setRounds(([one, other]) => (side === 0 ? [round, other] : [one, round]))}
              />
              <Games tournament={tournament()} round={rounds()[side]} to={rounds()[side === 0 ? 1 : 0]} />
            </div>
          )}
        </For>
      </div>
      <Show when={refusal()}>{(why) => <Notice tone="danger">{describeRefusal(why(), language())}</Notice>}</Show>
      <Show when={!refusal() && (published() || inFideMode(tournament()))}>
        <Notice tone={published() ? 'warning' : 'info'}>{published() ? t().swap.published : t().swap.announced}</Notice>
      </Show>
      <TextField label={ui().reason} maxLength={200} value={reason()} onChange={setReason} />
    </FormDialog>
  )
}
