import '../../print/print.css'
import '../../print/cards.css'
import { useNavigate, useParams, useSearchParams } from '@solidjs/router'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { printText } from '#locales/print'
import type { Round } from '../../../core/model'
import { hasBlankBoard } from '../../../core/tournament/boards'
import { type LiveSection, useFestival } from '../../api'
import { festivalHomePath } from '../../frame/paths'
import { useTitle } from '../../frame/title'
import { type DocumentName, definitionOf, documentsFor, usualRound, WITH_CODE } from '../../print/documents'
import { PaperTable } from '../../print/PaperTable'
import { printedDocument } from '../../print/PrintedDocument'
import { type PrintSource, printSource } from '../../print/source'
import { useFestivalAddress } from '../../sharing/links/address'
import { isPublic } from '../../sharing/links/public-sections'
import { UnreachableNotice } from '../../sharing/links/QrCode'
import { Button, Checkbox, EmptyState, LinkButton, Notice, SelectField, useLanguage, useText } from '../../ui'
import { allNamesTable } from './all-names'
import { festivalPrintPath, useDocuments } from './documents'

export default function PrintPage(): JSX.Element {
  const [t, words, language] = [useText(festivalText), useText(printText), useLanguage()]
  const { id, festival, sections, missing } = useFestival()
  const [params, navigate, [query, setQuery]] = [useParams(), useNavigate(), useSearchParams()]
  const documents = useDocuments()
  const festivalAddress = useFestivalAddress()
  const document = createMemo(() => documents().find(({ value }) => value === params.document) ?? documents()[0])
  const isJoint = (): boolean => document()?.value === 'all-names'
  const name = createMemo((): DocumentName => {
    const value = document()?.value ?? 'players'
    return value === 'all-names' ? 'by-name' : value
  })
  const roundOf = ({ tournament }: LiveSection): Round | undefined =>
    tournament().rounds[usualRound(tournament(), name()) - 1]
  const publicAddress = (): string | undefined => (WITH_CODE.includes(name()) ? festivalAddress() : undefined)
  const showsRound = (): boolean => definitionOf(name()).round === 'of'

  const offered = createMemo(() =>
    sections().filter(
      (section) => documentsFor(section.tournament()).includes(name()) && (!showsRound() || roundOf(section)),
    ),
  )
  /** A round that is over needs no sheets on the wall while others are about to play. */
  const chosen = createMemo(() => {
    if (query.sections) return offered().filter((section) => `${query.sections}`.split(',').includes(section.id))
    const playing = offered().filter((section) => [roundOf(section)].some((round) => round && hasBlankBoard(round)))
    return showsRound() && playing.length > 0 ? playing : offered()
  })
  function tick(section: LiveSection, isTicked: boolean): void {
    const ids = offered().flatMap((each) => ((each === section ? isTicked : chosen().includes(each)) ? each.id : []))
    setQuery({ sections: ids.join(',') || 'none' }, { replace: true })
  }

  /** The code on a private section's sheet would lead to a page without it. */
  const addressFor = (some: readonly LiveSection[]): string | undefined =>
    query.qr !== 'false' && some.some(isPublic) ? publicAddress() : undefined
  const sourceOf = ({ tournament }: LiveSection): PrintSource => printSource(tournament(), language())

  function jointList(first: LiveSection): JSX.Element {
    const source = sourceOf(first)
    const rounds = chosen().flatMap((section) => {
      const round = roundOf(section)
      return round ? { label: section.label(), source: sourceOf(section), round } : []
    })
    return (
      <PaperTable
        source={source}
        event={festival().name}
        table={allNamesTable(source, rounds)}
        address={addressFor(chosen())}
      />
    )
  }

  const pagesOf = (section: LiveSection): JSX.Element =>
    printedDocument(sourceOf(section), {
      name: name(),
      round: usualRound(section.tournament(), name()),
      absentees: false,
      cards: 'boards',
      order: 'number',
      address: addressFor([section]),
    })

  useTitle(() => [document()?.label, festival().name])

  return (
    <div class="print-page">
      <header class="print-bar row screen-only">
        <LinkButton variant="quiet" icon={ArrowLeft} href={festivalHomePath(id)}>
          {words().back}
        </LinkButton>
        <SelectField
          label={words().document}
          hideLabel
          value={document()?.value ?? 'players'}
          options={documents()}
          onChange={(value) => navigate(festivalPrintPath(id, value), { replace: true })}
        />
        <For each={offered()}>
          {(section) => (
            <Checkbox
              label={section.label()}
              checked={chosen().includes(section)}
              onChange={(isTicked) => tick(section, isTicked)}
            />
          )}
        </For>
        <Show when={publicAddress()}>
          <Checkbox
            label={words().qrCode}
            checked={query.qr !== 'false'}
            onChange={(qr) => setQuery({ qr }, { replace: true })}
          />
        </Show>
        <Button class="push" variant="primary" icon={Printer} disabled={chosen().length === 0} onClick={() => print()}>
          {words().print}
        </Button>
        <For each={missing()}>{({ label }) => <Notice tone="warning">{t().notPrinted({ label })}</Notice>}</For>
        <Show when={addressFor(chosen())}>{(address) => <UnreachableNotice address={address()} />}</Show>
      </header>
      <main class="print-pages" tabindex="0" aria-label={document()?.label}>
        <Show
          when={chosen()[0]}
          fallback={<EmptyState title={offered().length > 0 ? t().tickSection : words().afterPairing} />}
        >
          {(first) => (
            <Show when={!isJoint()} fallback={jointList(first())}>
              <For each={chosen()}>{(section) => <>{pagesOf(section)}</>}</For>
            </Show>
          )}
        </Show>
      </main>
    </div>
  )
}
