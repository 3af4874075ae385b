import { type JSX, Match, Show, Switch, untrack } from 'solid-js'
import { settingsText } from '#locales/settings'
import { type KeptApart, RESTRICTION_STRENGTHS, type Restriction, type RoundRange } from '../../core/model'
import { MAX_ROUNDS } from '../../core/model/limits'
import { traitsOf } from '../../core/systems/traits'
import { useTournament } from '../api'
import { PlayerPicker } from '../players/PlayerPicker'
import {
  createDraft,
  FormDialog,
  NumberField,
  optionsOf,
  RadioGroup,
  SelectField,
  TextField,
  useCommand,
  useText,
} from '../ui'
import { LinesField } from './LinesField'

export type RestrictionDraft = Omit<Restriction, 'id'> & Partial<Pick<Restriction, 'id'>>

const FIRST_RANGES: Record<RoundRange['kind'], RoundRange> = {
  all: { kind: 'all' },
  first: { kind: 'first', count: 1 },
  last: { kind: 'last', count: 1 },
  range: { kind: 'range', from: 1, to: 2 },
}

function WhoFields(props: { who: KeptApart; onChange: (who: KeptApart) => void }): JSX.Element {
  const t = useText(settingsText)
  return (
    <>
      <SelectField
        label={t().rules.keepApart}
        options={optionsOf(['players', 'club', 'federation'] as const, t().rules.who)}
        value={props.who.kind}
        onChange={(kind) => props.onChange(kind === 'players' ? { kind, players: [] } : { kind, only: [] })}
      />
      <Switch>
        <Match when={props.who.kind === 'players' && props.who}>
          {(who) => (
            <PlayerPicker
              label={t().rules.pick}
              value={who().players}
              onChange={(players) => props.onChange({ ...who(), players })}
            />
          )}
        </Match>
        <Match when={props.who.kind !== 'players' && props.who}>
          {(who) => (
            <LinesField
              label={t().rules.only[who().kind]}
              hint={`${t().onePerLine} ${t().rules.emptyForAll}`}
              value={who().only}
              onChange={(only) => props.onChange({ ...who(), only })}
            />
          )}
        </Match>
      </Switch>
    </>
  )
}

function RangeFields(props: { rounds: RoundRange; onChange: (rounds: RoundRange) => void }): JSX.Element {
  const t = useText(settingsText)
  const bounds = (): Partial<Record<'count' | 'from' | 'to', number>> & RoundRange => props.rounds
  const Bound = (bound: { name: 'count' | 'from' | 'to' }): JSX.Element => (
    <Show when={bound.name in props.rounds}>
      <NumberField
        label={t().rules[bound.name]}
        required
        min={bound.name === 'to' ? bounds().from : 1}
        max={MAX_ROUNDS}
        value={bounds()[bound.name] || null}
        onChange={(value) => props.onChange({ ...props.rounds, [bound.name]: value ?? 0 })}
      />
    </Show>
  )
  return (
    <div class="fields short">
      <SelectField
        label={t().rules.applies}
        options={optionsOf(['all', 'first', 'last', 'range'] as const, t().rules.when)}
        value={props.rounds.kind}
        onChange={(kind) => props.onChange(FIRST_RANGES[kind])}
      />
      <Bound name="count" />
      <Bound name="from" />
      <Bound name="to" />
    </div>
  )
}

export function RestrictionDialog(props: { restriction: RestrictionDraft; onClose: () => void }): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const send = useCommand()
  const opened = untrack(() => props.restriction)
  const saved = (): RestrictionDraft =>
    live.tournament().settings.restrictions.find(({ id }) => id === opened.id) ?? opened
  const {
    value: draft,
    set,
    save,
  } = createDraft(saved, ({ changes, expect }, options) =>
    send(
      { type: 'save-restriction', restriction: { ...saved(), ...changes }, expect: { ...saved(), ...expect } },
      options,
    ),
  )
  const lacksPlayers = ({ who }: RestrictionDraft): boolean => who.kind === 'players' && who.players.length < 2
  /** A rule is always offered: a system that obeys none may have kept some from before it was chosen. */
  const strengths = (): Restriction['strength'][] =>
    RESTRICTION_STRENGTHS.filter(
      (kind) => kind === 'rule' || traitsOf(live.tournament().settings).restrictions.includes(kind),
    )
  return (
    <FormDialog
      title={props.restriction.id ? t().rules.edit : t().rules.add}
      size="wide"
      incomplete={lacksPlayers(draft())}
      onSubmit={save}
      onClose={props.onClose}
    >
      <WhoFields who={draft().who} onChange={(who) => set({ who })} />
      <RangeFields rounds={draft().rounds} onChange={(rounds) => set({ rounds })} />
      <RadioGroup
        label={t().rules.strength}
        options={strengths().map((value) => ({ value, ...t().rules.strengths[value] }))}
        value={draft().strength}
        onChange={(strength) => set({ strength })}
      />
      <TextField label={t().rules.name} maxLength={60} value={draft().name} onChange={(name) => set({ name })} />
    </FormDialog>
  )
}
