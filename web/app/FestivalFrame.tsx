import { createMemo, For, type JSX, type ParentProps, Show } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { festivalText } from '#locales/festival'
import { unsentText } from '#locales/unsent'
import {
  type Connection,
  describeFailure,
  freeToGo,
  isInLine,
  isUnanswered,
  type LiveSection,
  useFestival,
} from '../api'
import { applicableInFestival, useContributed } from '../frame/features'
import { festivalHomePath, tournamentPath } from '../frame/paths'
import { Content, TopBar } from '../frame/TopBar'
import { FestivalWidgets } from '../frame/Widgets'
import { LinkButton, Notice, useLanguage, useText } from '../ui'
import { StorageNotice } from '../unsent/StorageNotice'
import { Tabs } from './Tabs'

const WORST_FIRST: readonly Connection[] = ['server-error', 'offline', 'connecting']

const isSaving = ({ outbox, isCutOff }: LiveSection): boolean =>
  outbox.isAtWork() || (!isCutOff() && freeToGo(outbox.unsent()).length > 0)

function FestivalHeading(): JSX.Element {
  const [t, app] = [useText(festivalText), useText(appText)]
  const { festival, sections } = useFestival()
  const players = (): number => sections().reduce((sum, { tournament }) => sum + tournament().players.length, 0)
  function connection(): Connection {
    if (sections().length === 0) return 'offline'
    return WORST_FIRST.find((state) => sections().some((section) => section.connection() === state)) ?? 'live'
  }
  return (
    <div class="tournament-heading">
      <h1>{festival().name}</h1>
      <p class="tournament-facts small">
        <span>{t().sectionCount({ count: festival().sections.length })}</span>
        <span>{app().players({ count: players() })}</span>
        <span class="connection" role="status" data-state={connection()} aria-busy={sections().some(isSaving)}>
          {app().connection[connection()]}
        </span>
      </p>
    </div>
  )
}

/** A change that was refused is settled on its section's own page, which has all that the choice needs. */
function SectionNotices(): JSX.Element {
  const [t, app, dashboard] = [useText(festivalText), useText(appText), useText(dashboardText)]
  const [unsent, language] = [useText(unsentText), useLanguage()]
  const { sections, missing } = useFestival()
  const waiting = (): number => sections().flatMap(({ outbox }) => outbox.unsent().filter(isInLine)).length
  const refused = ({ outbox }: LiveSection): number => outbox.unsent().filter((one) => !isInLine(one)).length
  return (
    <>
      <StorageNotice />
      <Show when={sections().some(({ isCutOff }) => isCutOff())}>
        <Notice tone="neutral" title={app().noAnswer}>
          {unsent().carryOn} {waiting() > 0 && `${app().changesWait({ count: waiting() })}.`}
        </Notice>
      </Show>
      <For each={sections().filter(refused)}>
        {(section) => (
          <Notice
            tone="danger"
            title={t().section({ label: section.label() })}
            actions={<LinkButton href={tournamentPath(section.id)}>{t().openSection}</LinkButton>}
          >
            {dashboard().notSaved({ count: refused(section) })}.
          </Notice>
        )}
      </For>
      <For each={missing()}>
        {({ label, error }) => (
          <Notice tone="warning" title={t().section({ label })}>
            {isUnanswered(error) ? unsent().notOnDevice : describeFailure(error, language())}
          </Notice>
        )}
      </For>
    </>
  )
}

export default function FestivalFrame(props: ParentProps): JSX.Element {
  const t = useText(festivalText)
  const live = useFestival()
  const tabs = createMemo(() => applicableInFestival(useContributed('festivalTabs'), live))
  return (
    <>
      <TopBar actions={<FestivalWidgets kind="festivalActions" />}>
        <FestivalHeading />
        <Tabs tabs={tabs()} home={festivalHomePath(live.id)} label={t().festival} title={live.festival().name} />
      </TopBar>
      <Content>
        <SectionNotices />
        {props.children}
      </Content>
    </>
  )
}
