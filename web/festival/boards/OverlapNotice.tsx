import { createMemo, type JSX, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { listOf } from '../../../core/text/lists'
import { type LiveSection, useFestival } from '../../api'
import { Button, Notice, useLanguage, useText } from '../../ui'
import type { Account } from '../account/account'
import { describeBoards, overlapsIn, renumberingSteps, runningOn } from './running-on'

interface OverlapProps {
  account: Account
  /** An overlap is flagged only if it is true of one of the two sections. */
  concerns: (section: LiveSection) => boolean
}

export function OverlapNotice(props: OverlapProps): JSX.Element {
  const [t, language] = [useText(festivalText), useLanguage()]
  const { sections } = useFestival()
  const labels = createMemo(() => {
    const flagged = overlapsIn(sections())
      .filter((pair) => pair.some(props.concerns))
      .flat()
    return sections().flatMap((section) => (flagged.includes(section) ? section.label() : []))
  })
  const plan = createMemo(() => runningOn(sections()))
  const canMend = (): boolean => renumberingSteps(plan()).length > 0
  const Mend = (): JSX.Element => (
    <Show when={canMend()}>
      <Button size="small" onClick={() => props.account.take(renumberingSteps(plan()))}>
        {t().runOn}
      </Button>
    </Show>
  )
  return (
    <Show when={labels().length > 0 && !props.account.isBusy()}>
      <Notice tone="warning" title={t().overlap({ labels: listOf(language(), labels()) })} actions={<Mend />}>
        {canMend() && `${t().wouldBe({ boards: describeBoards(plan()) })} ${t().otherRoom}`}
      </Notice>
    </Show>
  )
}
