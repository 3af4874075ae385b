import { For, type JSX, Show } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { groupsOf } from '../../core/maps'
import type { Tournament } from '../../core/model'
import { listOf } from '../../core/text/lists'
import { isPrivate } from '../../core/tournament/publication'
import type { Language } from '../../locales/languages'
import { confirm, useLanguage, useText } from '../ui'
import { createDraftChoice, type DraftChoice, opensWithChildren, type PublicChoice } from './choice'
import { DisclosureFields } from './DisclosureFields'
import { WhatShows } from './WhatShows'

interface FirstPublication {
  /** For a dialog: what will show of the tournaments that are still private, with a choice where children play. */
  readonly Body: () => JSX.Element
  choiceFor(tournament: Tournament): PublicChoice
}

const namesOf = (tournaments: readonly Tournament[], language: Language): string =>
  listOf(
    language,
    tournaments.map(({ settings }) => settings.name),
  )

interface ChildrenQuestionProps {
  tournaments: readonly Tournament[]
  draft: DraftChoice
  /** The dialog is about several tournaments, so it names those with children. */
  namesThem: boolean
}

export function ChildrenQuestion(props: ChildrenQuestionProps): JSX.Element {
  const [t, language] = [useText(disclosureText), useLanguage()]
  return (
    <>
      <p>
        <strong>
          {props.namesThem ? t().childrenPlayIn({ names: namesOf(props.tournaments, language()) }) : t().childrenPlay}
        </strong>
      </p>
      <DisclosureFields tournaments={props.tournaments} value={props.draft.value()} onChange={props.draft.set} />
      <WhatShows tournaments={props.tournaments} value={props.draft.value()} />
      <p class="muted small">{t().howToHide}</p>
    </>
  )
}

export function createFirstPublication(tournaments: readonly Tournament[]): FirstPublication {
  const language = useLanguage()
  const withChildren = tournaments.filter(opensWithChildren)
  const others = tournaments.filter((tournament) => isPrivate(tournament) && !withChildren.includes(tournament))
  const alike = groupsOf(others, ({ publishing }) => `${publishing.names} ${publishing.hideClubs}`)
  const draft = createDraftChoice(withChildren)
  const isSeveral = tournaments.length > 1
  const Body = (): JSX.Element => (
    <>
      <Show when={withChildren.length > 0}>
        <ChildrenQuestion tournaments={withChildren} draft={draft} namesThem={isSeveral} />
      </Show>
      <For each={alike}>
        {(group) => (
          <div>
            <Show when={isSeveral}>
              <strong>{namesOf(group, language())}</strong>
            </Show>
            <Show when={group[0]}>{(first) => <WhatShows tournaments={group} value={first().publishing} />}</Show>
          </div>
        )}
      </For>
    </>
  )
  return { Body, choiceFor: draft.choiceFor }
}

/**
 * Says what will show of those that are still private, and asks nothing if none is. The answer has a choice for each
 * tournament, in order, or is null if the organiser backs out.
 */
export async function askBeforePublishing(tournaments: readonly Tournament[]): Promise<PublicChoice[] | null> {
  const t = useText(disclosureText)
  const { Body, choiceFor } = createFirstPublication(tournaments)
  const question = { title: t().whatWillShow, body: () => <Body />, action: t().makePublic }
  const goesAhead = !tournaments.some(isPrivate) || (await confirm(question))
  return goesAhead ? tournaments.map(choiceFor) : null
}

/** For a place that already says what will show, and so needs a dialog only where children play. */
export async function askIfChildren(tournament: Tournament): Promise<PublicChoice | undefined> {
  return opensWithChildren(tournament) ? (await askBeforePublishing([tournament]))?.[0] : {}
}
