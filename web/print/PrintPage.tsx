import { useNavigate, useParams, useSearchParams } from '@solidjs/router'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, type JSX, Show } from 'solid-js'
import { printText } from '#locales/print'
import { PLAYER_ORDERS } from '../../core/views/player-list'
import { rankedCategories } from '../../core/views/ranking'
import { AffiliationFilters, useAffiliations } from '../affiliations/AffiliationFilters'
import { useTournament } from '../api'
import { useTitle } from '../frame/title'
import { useCodeTarget } from '../sharing/links/address'
import { CodeChoice } from '../sharing/links/CodeChoice'
import { UnreachableNotice } from '../sharing/links/QrCode'
import { Button, Checkbox, EmptyState, LinkButton, optionsOf, SelectField, useLanguage, useText } from '../ui'
import { type DocumentName, definitionOf, documentsFor, printAddress, usualRound, WITH_CODE } from './documents'
import { CARD_ORDERS } from './imposition'
import { type Choices, printedDocument } from './PrintedDocument'
import { printSource } from './source'
import { orderNames } from './tables'
import './print.css'
import './cards.css'

const RANKED: readonly DocumentName[] = ['standings', 'crosstable', 'board-prizes']

export default function PrintPage(): JSX.Element {
  const t = useText(printText)
  const language = useLanguage()
  const { id, tournament } = useTournament()
  const params = useParams()
  const navigate = useNavigate()
  const [query, setQuery] = useSearchParams()
  const isOwn = (): boolean => query.own === 'true'
  const target = useCodeTarget(isOwn)
  const affiliations = useAffiliations()
  const name = createMemo(() => documentsFor(tournament()).find((each) => each === params.document) ?? 'players')

  const choices = (): Choices => ({
    name: name(),
    round:
      tournament().rounds.find(({ number }) => `${number}` === query.round)?.number ?? usualRound(tournament(), name()),
    absentees: query.absentees === 'true',
    cards: CARD_ORDERS.find((order) => order === query.cards) ?? 'boards',
    order: PLAYER_ORDERS.find((order) => order === query.order) ?? 'number',
    only: {
      ...affiliations(),
      category: rankedCategories(tournament()).find((each) => each.id === query.category)?.id,
    },
    address: query.qr !== 'false' && WITH_CODE.includes(name()) ? target().address : undefined,
  })
  const choose = (change: Record<string, string | number | boolean>): void => setQuery(change, { replace: true })
  const pages = createMemo(() => printedDocument(printSource(tournament(), language()), choices()))
  useTitle(() => [t().documents[name()].name, tournament().settings.name])

  return (
    <div class="print-page">
      <header class="print-bar row screen-only">
        <LinkButton variant="quiet" icon={ArrowLeft} href={`/tournaments/${id}/files`}>
          {t().back}
        </LinkButton>
        <SelectField
          label={t().document}
          hideLabel
          value={name()}
          options={documentsFor(tournament()).map((value) => ({ value, label: t().documents[value].name }))}
          onChange={(chosen) =>
            navigate(printAddress(id, chosen, { round: query.round?.toString() }), { replace: true })
          }
        />
        <Show when={definitionOf(name()).round && choices().round > 0}>
          <SelectField
            label={t().whichRound}
            hideLabel
            value={choices().round}
            options={tournament().rounds.map(({ number }) => ({ value: number, label: t().round({ round: number }) }))}
            onChange={(round) => choose({ round })}
          />
        </Show>
        <Show when={RANKED.includes(name())}>
          <AffiliationFilters />
        </Show>
        <Show when={name() === 'pairings' || name() === 'by-name'}>
          <Checkbox
            label={t().absentees}
            checked={choices().absentees}
            onChange={(absentees) => choose({ absentees })}
          />
        </Show>
        <Show when={name() === 'players'}>
          <SelectField
            label={t().playerOrder}
            hideLabel
            value={choices().order}
            options={optionsOf(PLAYER_ORDERS, orderNames({ text: t(), tournament: tournament() }))}
            onChange={(order) => choose({ order })}
          />
        </Show>
        <Show when={target().address && WITH_CODE.includes(name())}>
          <Checkbox label={t().qrCode} checked={query.qr !== 'false'} onChange={(qr) => choose({ qr })} />
        </Show>
        <Show when={choices().address}>
          <CodeChoice isOwn={isOwn()} onChange={(own) => choose({ own })} />
        </Show>
        <Show when={name() === 'result-cards'}>
          <SelectField
            label={t().cardOrder}
            hideLabel
            value={choices().cards}
            options={optionsOf(CARD_ORDERS, t().cardOrders)}
            onChange={(cards) => choose({ cards })}
          />
        </Show>
        <Button class="push" variant="primary" icon={Printer} disabled={!pages()} onClick={() => print()}>
          {t().print}
        </Button>
        <Show when={name() === 'result-cards' && choices().cards === 'stack'}>
          <p class="print-hint muted small">{t().stackHelp}</p>
        </Show>
        <Show when={choices().address}>{(address) => <UnreachableNotice address={address()} />}</Show>
      </header>
      <main class="print-pages" tabindex="0" aria-label={t().documents[name()].name}>
        {pages() ?? <EmptyState title={t().afterPairing} />}
      </main>
    </div>
  )
}
