import type { JSX } from 'solid-js'
import { Document } from '../frame/Document'
import { Empty } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { type Rendered, renderFragment, renderHtml } from '../render'
import type { Site } from '../visit'

export type Trouble = 'unavailable' | 'too-many-attempts'

/** It stands first in a page's `main`. The script knows it by its id. */
export const renderOldNotice = (site: Site, minutes: number): Rendered =>
  renderFragment(site, () => (
    <p id="possibly-old" class="notice small" data-tone="warning" role="status">
      {site.text.possiblyOld({ minutes })}
    </p>
  ))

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
