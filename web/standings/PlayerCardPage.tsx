import { useParams } from '@solidjs/router'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import { createMemo, type JSX, Show } from 'solid-js'
import { standingsText } from '#locales/standings'
import type { ParticipantId } from '../../core/model'
import { playerCard } from '../../core/views/player-card'
import { useTournament } from '../api'
import { aboutPlayer, PlayerCardView, type WithRankingParts } from '../public/standings'
import { EmptyState, LinkButton, PageHeader, useLanguage, useText } from '../ui'
import { useChoice } from './choice'
import { RoundFilter } from './Filters'
import '../public/standings/standings.css'

export function PlayerCardPage(props: WithRankingParts): JSX.Element {
  const live = useTournament()
  const parameters = useParams<{ participant: ParticipantId }>()
  const choice = useChoice()
  const language = useLanguage()
  const t = useText(standingsText)
  const card = createMemo(() => playerCard(live.tournament(), parameters.participant, { afterRound: choice.round() }))
  const back = (): JSX.Element => (
    <LinkButton icon={ArrowLeft} href={choice.standingsHref()}>
      {t().back}
    </LinkButton>
  )
  const missing = (): JSX.Element => (
    <EmptyState title={t().noCard} actions={back()}>
      {t().noCardWhy}
    </EmptyState>
  )
  return (
    <Show when={card()} fallback={missing()}>
      {(shown) => (
        <div class="stack">
          <PageHeader title={shown().row.name} subtitle={aboutPlayer(shown().row, language())}>
            <Show when={shown().ranking.afterRound > 0}>
              <RoundFilter />
            </Show>
            {back()}
          </PageHeader>
          <Show when={shown().ranking.afterRound > 0} fallback={<p class="card muted">{t().noGames}</p>}>
            <PlayerCardView
              card={shown()}
              language={language()}
              links={choice.links}
              rankingParts={props.rankingParts}
            />
          </Show>
        </div>
      )}
    </Show>
  )
}
