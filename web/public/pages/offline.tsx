import type { JSX } from 'solid-js'
import { Document } from '../frame/Document'
import { LIST_PATH } from '../links'
import { type Rendered, renderHtml } from '../render'
import type { Site } from '../visit'

function KeptLink(props: { id: string; hint: string }): JSX.Element {
  return (
    <template id={props.id}>
      <li class="card">
        <h3>
          <a href={LIST_PATH}>Roundcall</a>
        </h3>
        <p class="muted small">{props.hint}</p>
      </li>
    </template>
  )
}

/** The same for everyone. The service worker shows it at any address, and the script adds what the phone has kept. */
export function renderOfflinePage(site: Site): Rendered {
  const text = site.text.withoutNetwork
  return renderHtml(site, () => (
    <Document title={text.title} description={text.opensByItself}>
      <header class="masthead">
        <div class="column">
          <h1>Roundcall</h1>
        </div>
      </header>
      <main class="column stack">
        <div role="status">
          <h2>{text.title}</h2>
          <p class="muted">{text.opensByItself}</p>
        </div>
        <div id="last-known" class="followed" />
        <section class="stack tight">
          <h2>{text.kept}</h2>
          <ul id="kept" class="listed" />
        </section>
        <template id="last-known-mark">
          <div class="notice" data-tone="warning">
            <p>
              <b>{text.lastKnown({ time: '{time}' })}</b> {text.mayHaveChanged}
            </p>
          </div>
        </template>
        <KeptLink id="kept-cards" hint={text.followedBoards} />
        <KeptLink id="kept-entry" hint={text.resultEntry} />
      </main>
    </Document>
  ))
}
