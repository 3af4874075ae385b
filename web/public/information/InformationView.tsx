import { For, type JSX, Show, untrack } from 'solid-js'
import type { AnnouncedSection } from '../../../core/public/information'
import { linksOf } from '../links'
import { useSite } from '../visit'
import { type Fact, factsOf } from './facts'
import { Schedule } from './Schedule'
import { Typed } from './Typed'

function Values(props: { of: Fact }): JSX.Element {
  return (
    <For each={props.of.values}>
      {({ value, labels }) => (
        <div class="fact-value">
          <Show when={labels.length > 0}>
            <b>{labels.join(', ')}</b>
          </Show>
          <Typed text={value} />
        </div>
      )}
    </For>
  )
}

function FactList(props: { facts: readonly Fact[] }): JSX.Element {
  return (
    <Show when={props.facts.length > 0}>
      <dl class="card fact-list">
        <For each={props.facts}>
          {(fact) => (
            <div>
              <dt>{fact.name}</dt>
              <dd>
                <Values of={fact} />
              </dd>
            </div>
          )}
        </For>
      </dl>
    </Show>
  )
}

interface InformationProps {
  sections: readonly AnnouncedSection[]
  /** The address of their calendar file. */
  calendar: string
}

/** Shows once what all sections agree on, and beside their labels what differs. */
export function InformationView(props: InformationProps): JSX.Element {
  const site = useSite()
  const facts = untrack(() => factsOf(props.sections, site))
  const withLogo = (): AnnouncedSection | undefined => props.sections.find(({ event }) => event.logo)
  return (
    <div class="information">
      <Show when={withLogo() || facts.description.length > 0}>
        <div class="information-lead">
          <Show when={withLogo()} keyed>
            {({ slug }) => <img src={linksOf(slug).logo} alt="" />}
          </Show>
          <For each={facts.description}>{(fact) => <Values of={fact} />}</For>
        </div>
      </Show>
      <div class="information-columns">
        <FactList facts={facts.essentials} />
        <div class="stack">
          <Schedule {...props} />
          <FactList facts={facts.people} />
        </div>
      </div>
      <For each={facts.regulations}>
        {(fact) => (
          <section class="card stack tight">
            <h2>{fact.name}</h2>
            <Values of={fact} />
          </section>
        )}
      </For>
    </div>
  )
}
