import { For, type JSX, Show } from 'solid-js'
import type { PublicSection } from '../../../core/public/festival'
import { publishedRounds } from '../../../core/public/progress'
import { withheldMark } from '../../../core/public/withheld'
import { festivalPath, homePath } from '../links'
import { type Around, useSite } from '../visit'

interface SectionLinksProps extends Around {
  /** The address of the section whose page this is. */
  current?: string
  /** On a festival's page, the sections that it was drawn from. */
  shown?: readonly PublicSection[]
}

/** From these links the script also learns in which sections to look for followed players, and what the page has seen. */
export function SectionLinks(props: SectionLinksProps): JSX.Element {
  const { text } = useSite()
  return (
    <nav
      id="sections"
      class="section-links screen-only"
      aria-label={text.festival.sections}
      data-festival={props.festival && festivalPath(props.festival.slug)}
      data-name={props.festival?.name}
    >
      <Show when={props.current ? props.festival : undefined} keyed>
        {({ slug, name }) => (
          <a class="to-festival" href={festivalPath(slug)}>
            {name}
          </a>
        )}
      </Show>
      <For each={props.sections}>
        {({ slug, label }) => {
          const shown = props.shown?.find((section) => section.slug === slug)
          return (
            <a
              href={homePath(slug)}
              aria-current={homePath(slug) === props.current || undefined}
              data-section
              data-revision={shown?.revision}
              data-rounds={shown && publishedRounds(shown.event).length}
              data-withheld={shown && withheldMark(shown.event)}
            >
              {label}
            </a>
          )
        }}
      </For>
    </nav>
  )
}
