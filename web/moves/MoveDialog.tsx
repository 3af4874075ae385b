import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { conditionsText } from '#locales/conditions'
import { festivalText } from '#locales/festival'
import { movesText } from '#locales/moves'
import { travellersOf } from '../../core/commands/moves/leave'
import { whyNotPairAgain } from '../../core/commands/pairing/unpair'
import { whyClosed } from '../../core/festivals/arrive'
import type { Player } from '../../core/model'
import { conditionsLine, describeUnmet } from '../../core/text/conditions'
import { describeLeftBehind } from '../../core/text/left-behind'
import { nameList } from '../../core/text/lists'
import { describeRefusal } from '../../core/text/refusals'
import { fitOf, unmetConditions } from '../../core/tournament/conditions'
import { type LiveSection, useFestival } from '../api'
import { mayEdit } from '../frame/rights'
import { dotted } from '../public/wording'
import { FormDialog, Notice, type Option, RadioGroup, useLanguage, useText } from '../ui'
import { isFreedByUnpairing, PairedNotice } from './PairedNotice'
import { bestSection, isFree, leftBehindBy, type Mover, namesakesOn, tripsOf } from './plan'
import { sendTrips } from './send-trips'

const BY_CONDITIONS = 'by conditions'

const namesOf = (movers: readonly Mover[]): string => nameList(movers.map(({ entrant }) => entrant.name))

const entrantsOf = (movers: readonly Mover[], section: LiveSection): Mover['entrant'][] =>
  movers.flatMap(({ from, entrant }) => (from.id === section.id ? entrant : []))

export function MoveDialog(props: { movers: readonly Mover[]; onClose: () => void }): JSX.Element {
  const [t, words, conditions] = [useText(movesText), useText(festivalText), useText(conditionsText)]
  const language = useLanguage()
  const { id, sections } = useFestival()
  // The list holds still while they leave it.
  const movers = untrack(() => props.movers)
  const [isSending, setSending] = createSignal(false)
  const free = createMemo((held: Mover[]) => (isSending() ? held : movers.filter(isFree)), [])
  const hasTeams = movers.some(({ entrant }) => 'roster' in entrant)

  const whyTheyStay = (): string[] =>
    sections().flatMap((section) => {
      const held = movers.filter((mover) => !free().includes(mover))
      const ids = entrantsOf(held, section).flatMap((each) =>
        isFreedByUnpairing(section.tournament(), each) ? [] : each.id,
      )
      const travellers = travellersOf(section.tournament(), ids)
      return travellers.ok ? [] : describeRefusal(travellers.error, language())
    })

  function fitIn(section: LiveSection): string {
    const { settings } = section.tournament()
    const players = free().flatMap(({ from, entrant }): Player[] =>
      'roster' in entrant || from.id === section.id ? [] : [entrant],
    )
    const count = players.filter((player) => fitOf(player, settings) !== 'fits').length
    if (count === 0) return players.length > 0 ? t().fits({ count: players.length }) : ''
    if (players.length > 1) return t().doNotFit({ count })
    const unmet = players.flatMap((player) => unmetConditions(player, settings.conditions, settings))
    return dotted(...unmet.map((each) => describeUnmet(each, language())))
  }

  function optionFor(section: LiveSection): Option<string> {
    const { settings, rounds } = section.tournament()
    const label = `${words().section({ label: section.label() })}: ${conditionsLine(settings, language()) || conditions().open}`
    const disabled = !mayEdit(section) || whyClosed(section.tournament(), hasTeams) !== null
    const late =
      rounds.length > 0 && t().lateEntry({ round: rounds.length + 1, isOver: rounds.length >= settings.roundCount })
    const round = rounds.length
    const again = !whyNotPairAgain(section.tournament(), round) && t().pairAgain({ round })
    const hint = disabled ? t().closed : dotted(fitIn(section), late || '', again || '')
    return { value: section.id, label, disabled, hint }
  }

  const dealt = createMemo(() => tripsOf(free(), (mover) => bestSection(mover, sections())))
  const options = createMemo(() => {
    const others = sections().filter((section) => movers.some(({ from }) => from.id !== section.id))
    const hint = dotted(...dealt().map(({ to, entrants }) => `${to.label()}: ${entrants.length}`))
    const each =
      movers.length > 1 && dealt().length > 0 ? [{ value: BY_CONDITIONS, label: t().eachWhereItFits, hint }] : []
    return [...each, ...others.map(optionFor)] satisfies Option<string>[]
  })
  const [chosen, setChosen] = createSignal<string>()
  function choice(): string | undefined {
    const usable = options()
      .filter((option: Option<string>) => !option.disabled)
      .map(({ value }) => value)
    const suggested = movers.length > 1 ? BY_CONDITIONS : dealt()[0]?.to.id
    return (
      [chosen(), suggested].find((value) => value && usable.includes(value)) ??
      (usable.length === 1 ? usable[0] : undefined)
    )
  }

  const trips = createMemo(() =>
    choice() === BY_CONDITIONS ? dealt() : tripsOf(free(), () => sections().find((section) => section.id === choice())),
  )
  const leftBehind = createMemo(() => trips().flatMap(leftBehindBy))

  return (
    <FormDialog
      title={t().moveTitle}
      action={t().move}
      incomplete={trips().length === 0}
      onSubmit={(sendOptions) => {
        setSending(true)
        return sendTrips(id, trips(), sendOptions).finally(() => setSending(false))
      }}
      onClose={props.onClose}
    >
      <For each={whyTheyStay()}>{(reason) => <Notice tone="warning">{reason}</Notice>}</For>
      <For each={sections()}>
        {(section) => <PairedNotice section={section} entrants={entrantsOf(movers, section)} />}
      </For>
      <Show when={free().length > 0}>
        <p>
          <strong>{namesOf(free())}</strong>
        </p>
        <Show when={options().length > 0} fallback={<Notice tone="warning">{t().nowhere}</Notice>}>
          <RadioGroup label={t().goesTo} options={options()} value={choice()} onChange={setChosen} />
        </Show>
      </Show>
      <For each={isSending() ? [] : trips().filter((trip) => namesakesOn(trip).length > 0)}>
        {(trip) => (
          <Notice tone="warning">
            {t().namesake({ section: trip.to.label(), names: nameList(namesakesOn(trip)) })}
          </Notice>
        )}
      </For>
      <Show when={leftBehind().length > 0}>
        <Notice tone="warning" title={t().leftBehindTitle}>
          <For each={leftBehind()}>{(each) => <p>{describeLeftBehind(each, language())}</p>}</For>
        </Notice>
      </Show>
    </FormDialog>
  )
}
