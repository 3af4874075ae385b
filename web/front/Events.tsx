import './events.css'
import Search from 'lucide-solid/icons/search'
import { Index, type JSX, Show } from 'solid-js'
import { frontText } from '#locales/front'
import { publicText } from '#locales/public'
import type { ListLine } from '../../core/public/list-lines'
import { fromRoute, useFetched } from '../api'
import { LIST_PATH } from '../public/links'
import { factsOf, pathOf, progressOf } from '../public/list-wording'
import { Button, useLanguage, useText } from '../ui'

function EventList(props: { title: string; lines: readonly ListLine[]; live?: boolean }): JSX.Element {
  const language = useLanguage()
  return (
    <Show when={props.lines.length > 0}>
      <section class="front-list" data-live={props.live ? '' : undefined}>
        <h3>{props.title}</h3>
        <ul>
          <Index each={props.lines}>
            {(line) => (
              <li>
                <a href={pathOf(line())} rel="external">
                  {line().name}
                </a>
                <p class="muted small">
                  <Show when={props.live}>
                    <b>{progressOf(line(), language())}</b> ·{' '}
                  </Show>
                  {factsOf(line(), language())}
                </p>
              </li>
            )}
          </Index>
        </ul>
      </section>
    </Show>
  )
}

/** For those who come to play or to watch: a search of the public list, and what is live and coming. */
export default function Events(): JSX.Element {
  const [t, words] = [useText(frontText), useText(publicText)]
  // Without an answer nothing is called live, since it may have ended long ago.
  const events = useFetched(() => fromRoute('/public/front-page'), { keepsFresh: true, keepsValueOn: () => false })
  function remark(): string | undefined {
    const found = events.value()
    if (!found) return events.error() && t().unavailable
    if (found.isPossiblyOld) return t().possiblyOld
    return found.live.length + found.coming.length === 0 ? t().nothing : undefined
  }
  return (
    <section class="front-events stack">
      <div>
        <h2>{t().find}</h2>
        <p class="muted">{t().findHelp}</p>
      </div>
      <form role="search" action={LIST_PATH}>
        <input
          class="input"
          type="search"
          name="q"
          aria-label={words().findTournament}
          placeholder={words().findTournament}
        />
        <Button type="submit" icon={Search}>
          {words().search}
        </Button>
      </form>
      <Show when={remark()}>{(text) => <p class="muted">{text()}</p>}</Show>
      <div class="front-lists">
        <EventList title={t().live} lines={events.value()?.live ?? []} live />
        <EventList title={t().coming} lines={events.value()?.coming ?? []} />
      </div>
      <a href={LIST_PATH} rel="external">
        {t().all}
      </a>
    </section>
  )
}
