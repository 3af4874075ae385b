import type { JSX } from 'solid-js'
import { Document } from '../frame/Document'
import { Empty } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { type Rendered, renderFragment, renderHtml } from '../render'
import type { Site } from '../visit'

export type Trouble = 'unavailable' | 'too-many-attempts'

/**
 * It stands first in a page's `main`. The script knows it by its id. The script has no texts, so it gets the wording of
 * every lesser age, for a page in view that is newer than this copy.
 */
export function renderOldNotice(site: Site, seconds: number): Rendered {
  const ages = Array.from({ length: Math.floor(seconds / 60) + 1 }, (_, minutes) => site.text.age({ minutes }))
  return renderFragment(site, () => (
    <p
      id="possibly-old"
      class="notice small"
      data-tone="warning"
      role="status"
      data-seconds={seconds}
      data-ages={ages.join('|')}
    >
      {site.text.possiblyOld({ age: ages.at(-1) ?? '' })}
    </p>
  ))
}

/** In the place of a page that cannot be had just now. */
export function renderTrouble(site: Site, trouble: Trouble, embedded: boolean): Rendered {
  const { text } = site
  const title = trouble === 'unavailable' ? text.unavailable : text.tooManySearches
  const message = (): JSX.Element => <Empty title={title} hint={text.triesAgain} />
  return renderHtml(site, () =>
    embedded ? (
      <Document title={title} description={text.triesAgain} embedded>
        <main class="embed">{message()}</main>
      </Document>
    ) : (
      <SiteFrame heading="Roundcall" title={title} description={text.triesAgain}>
        {message()}
      </SiteFrame>
    ),
  )
}
